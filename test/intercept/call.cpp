#include "intercept/call.h"

#include <algorithm>
#include <sstream>

namespace blas_program {
namespace {

std::map<std::string, int64_t> read_options(const std::string& text) {
  std::map<std::string, int64_t> options;
  std::istringstream words(text);
  for (std::string word; std::getline(words, word, ',');) {
    if (const size_t equals = word.find('='); equals != std::string::npos)
      options[word.substr(0, equals)] = std::stoll(word.substr(equals + 1));
  }
  return options;
}

}  // namespace

Matrix::Matrix(int height, int width, int padding, int batch, int shift)
    : rows(height),
      columns(width),
      leading(height + padding),
      stride(int64_t{leading} * width + 4 * padding),
      elements(2 * stride * batch + 128),
      first(-reinterpret_cast<uintptr_t>(elements.data()) % 256 / sizeof(float) + shift) {
  for (size_t i = first; i < elements.size(); ++i) elements[i] = static_cast<float>((i - first) * 7 % 11) - 5;
}

Call::Call(const std::string& text)
    : function(text.substr(0, text.find(','))),
      options(read_options(text)),
      m(option("m", 16)),
      n(option("n", 24)),
      k(option("k", 32)),
      batch(option("batch", 1)),
      transposes_a(option("ta") != 0),
      transposes_b(option("tb") != 0),
      has_bias(option("bias") != 0),
      has_relu(option("relu") != 0),
      alpha(option("alpha", 1)),
      beta(option("beta")),
      a(transposes_a ? k : m, transposes_a ? m : k, option("pad"), batch, option("shift")),
      b(transposes_b ? n : k, transposes_b ? k : n, 2 * option("pad"), batch, 0),
      c(m, n, 3 * option("pad"), batch, 0),
      d(m, n, 3 * option("pad"), batch, 0),
      bias(m, 1, 0, 1, 0) {}

int64_t Call::option(const std::string& name, int64_t usual) const {
  return options.contains(name) ? options.at(name) : usual;
}

bool Call::is_done() {
  for (int index = 0; index < batch * m * n; ++index) {
    const int each = index / (m * n), row = index % m, column = index / m % n;
    float sum = 0;
    for (int term = 0; term < k; ++term) {
      sum += (transposes_a ? a.at(each, term, row) : a.at(each, row, term)) *
             (transposes_b ? b.at(each, column, term) : b.at(each, term, column));
    }
    sum = alpha * sum + beta * c.at(each, row, column) + (has_bias ? bias.at(0, row, 0) : 0);
    if (d.at(each, row, column) != (has_relu ? std::max(sum, 0.0F) : sum)) return false;
  }
  return true;
}

Prepared prepare(Call& call) {
#ifdef HAS_CUBLAS
  if (call.function.starts_with("cublas")) return prepare_for_cuda(call);
#endif
  return prepare_for_rocm(call);
}

}  // namespace blas_program
