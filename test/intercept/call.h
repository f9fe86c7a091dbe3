// One BLAS call of an application, on a stand-in driver, as "rocblas_sgemm,m=8,beta=2" describes it.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include <dlfcn.h>

namespace blas_program {

/// Of the driver that this variable names.
template <class Result, class... Arguments>
auto driver_function(const char* variable, const char* function) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(dlopen(std::getenv(variable), RTLD_NOW), function));
}

template <class Result = int, class... Arguments>
Result call_driver(const char* variable, const char* function, Arguments... arguments) {
  return driver_function<Result, Arguments...>(variable, function)(arguments...);
}

struct Matrix {
  Matrix(int height, int width, int padding, int batch, int shift);

  template <class Element = float>
  Element* data() {
    return reinterpret_cast<Element*>(&elements[first]);
  }
  float& at(int batch, int row, int column) { return elements[first + batch * stride + column * leading + row]; }

  int rows, columns, leading;
  int64_t stride;
  std::vector<float> elements;  // with room for doubles
  size_t first;
};

class Call {
 public:
  explicit Call(const std::string& text);

  int64_t option(const std::string& name, int64_t usual = 0) const;

  /// Alpha and beta, in this type.
  template <class Scalar>
  const Scalar* scalars() const {
    static thread_local std::array<Scalar, 2> both;
    both = {static_cast<Scalar>(alpha), static_cast<Scalar>(beta)};
    return both.data();
  }

  /// Whether d holds the result, for fp32.
  bool is_done();

  std::string function;
  std::map<std::string, int64_t> options;
  int m, n, k, batch;
  bool transposes_a, transposes_b, has_bias, has_relu;
  float alpha, beta;
  Matrix a, b, c, d, bias;  // d starts as a copy of c
};

/// A call that is ready to be made, with its handles and descriptors.
struct Prepared {
  std::function<int()> issue;

  /// Makes the call, waits for it, and says who served it.
  std::function<std::string(const std::function<int()>& issue)> observe;
};

Prepared prepare(Call& call);
Prepared prepare_for_rocm(Call& call);
Prepared prepare_for_cuda(Call& call);

}  // namespace blas_program
