#include "interop/import/log_file.h"

#include <algorithm>
#include <cctype>
#include <unordered_map>

#include "base/text.h"
#include "interop/import/blas_calls.h"
#include "interop/import/miopen.h"
#include "interop/import/tunable_op.h"

namespace temper::import {
namespace {

constexpr size_t npos = std::string_view::npos;

struct LineFormat {
  const char* noun;
  Reading (*read)(std::string_view call);
};

template <DriverSource source>
Reading read_driver(std::string_view command) {
  return read_miopen_driver(command, source);
}

constexpr LineFormat rocblas_bench{"rocblas-bench line", read_rocblas_bench};
constexpr LineFormat hipblaslt_bench{"hipblaslt-bench line", read_hipblaslt_bench};
constexpr LineFormat profile{"profile line", read_profile_line};
constexpr LineFormat tunable_op{"TunableOp line", read_tunable_op};
constexpr LineFormat driver_list{"MIOpenDriver command", read_driver<DriverSource::list>};
constexpr LineFormat driver_call{"MIOpenDriver command", read_driver<DriverSource::logged_call>};
constexpr LineFormat driver_search{"MIOpenDriver command", read_driver<DriverSource::logged_search>};
constexpr LineFormat find_db{"find-db key", read_find_db_key};

struct FoundCall {
  const LineFormat* format;
  std::string_view text;  // without what the line has before it, such as a time or a rank
};

/// The line from `program` on, if that is run with options, and not only spoken of.
std::optional<std::string_view> find_command(std::string_view line, std::string_view program, size_t first_option) {
  const size_t at = line.find(program);
  if (at == npos) return std::nullopt;
  const std::vector<std::string> words = command_words(line.substr(at, 80));
  const bool is_run = words.size() > first_option && words[first_option].starts_with('-') &&
                      (words[0] == program || words[0] == std::string(program) + ".exe");
  return is_run ? std::optional(line.substr(at)) : std::nullopt;
}

std::optional<std::string_view> find_tunable_op(std::string_view line) {
  size_t at = line.find("TunableOp_");
  if (at == npos) return std::nullopt;
  // PyTorch's verbose log has "GemmTunableOp_float_NN(nn_...)" many times for each call.
  if (const size_t end = line.find_first_of(",;\t(", at); end == npos || line[end] == '(') return std::nullopt;
  while (at > 0 && std::isalpha(static_cast<unsigned char>(line[at - 1])) != 0) --at;
  return line.substr(at);
}

std::optional<std::string_view> find_profile(std::string_view line) {
  const size_t key = line.find("function");
  const size_t brace = line.rfind('{', key);
  if (key == npos || brace == npos) return std::nullopt;
  const std::vector<std::string> words = split(line.substr(key, 40), " \t\"':,");
  const bool is_call =
      line.substr(0, key).ends_with("rocblas_") ||
      (words.size() > 1 && words[0] == "function" && (words[1] == "matmul" || words[1].starts_with("gemm")));
  return is_call ? std::optional(line.substr(brace + 1)) : std::nullopt;
}

std::optional<FoundCall> find_call(std::string_view line) {
  if (line.starts_with('#')) return std::nullopt;
  if (const auto text = find_command(line, "rocblas-bench", 1)) return {{&rocblas_bench, *text}};
  if (const auto text = find_command(line, "hipblaslt-bench", 1)) return {{&hipblaslt_bench, *text}};
  if (const auto text = find_command(line, "MIOpenDriver", 2)) {
    if (line.find("[LogCmdFind") != npos) return {{&driver_search, *text}};
    return {{line.find("[LogCmd") != npos ? &driver_call : &driver_list, *text}};
  }
  if (const auto text = find_tunable_op(line)) return {{&tunable_op, *text}};
  if (const auto text = find_profile(line)) return {{&profile, *text}};
  if (is_find_db_key(line)) return {{&find_db, line}};
  return std::nullopt;
}

Reading read_or_skip(const FoundCall& call) {
  Reading reading;
  try {
    reading = call.format->read(call.text);
  } catch (const Error& error) {
    reading.remarks.push_back({Verb::skipped, "line", error.what()});
  }
  reading.remarks.insert(reading.remarks.begin(), {Verb::read, call.format->noun});
  return reading;
}

/// A script's command goes on after a backslash, and a profile's map until its brace closes.
bool goes_on(const FoundCall& call, std::string_view text) {
  constexpr size_t longest_call = 4096;
  if (text.size() > longest_call) return false;
  return call.format == &profile ? text.ends_with(',') && text.find('}') == npos : text.ends_with('\\');
}

}  // namespace

bool holds_call(std::string_view line) { return find_call(trim(plain_text(line))).has_value(); }

bool read_log(TextInput& input, Findings& findings) {
  // Most lines of a long log are repeats, which need not be parsed again.
  constexpr size_t spare_readings = 1024;
  std::unordered_map<std::string, Reading> readings;
  uint64_t others = 0;
  Location first_other;
  bool has_calls = false;
  while (const std::optional<std::string_view> next = input.next_line()) {
    const std::string plain = plain_text(*next);
    const std::string_view line = trim(plain);
    const std::optional<FoundCall> call = find_call(line);
    if (!call) {
      if (!line.empty() && others++ == 0) first_other = input.where();
      continue;
    }
    has_calls = true;
    const Location where = input.where();
    std::string text(call->text);
    while (goes_on(*call, text)) {
      if (text.ends_with('\\')) text.pop_back();
      const std::optional<std::string_view> more = input.next_line();
      if (!more) break;
      text.append(" ").append(trim(plain_text(*more)));
    }
    if (readings.size() > spare_readings + 2 * findings.calls().size()) readings.clear();
    const char source = call->format == &driver_search ? 's' : call->format == &driver_call ? 'c' : ' ';
    const auto [known, fresh] = readings.try_emplace(source + text);
    if (fresh) known->second = read_or_skip({call->format, text});
    findings.add(known->second, where);
  }
  if (has_calls) findings.summary.add({Verb::ignored, "other line", "no call, or a comment"}, first_other, others);
  return has_calls;
}

bool read_profile_list(const YamlNode& root, Findings& findings) {
  const auto is_call = [](const YamlNode& item) { return item.find("rocblas_function") || item.find("function"); };
  const std::vector<YamlNode> items = root.items();
  if (!root.is_list() || std::ranges::none_of(items, is_call)) return false;
  for (const YamlNode& item : items) {
    std::string text;
    for (const auto& [key, value] : item.entries("a call")) {
      const std::string name = key.text("a key");
      text += name + ": " + value.text(name) + ", ";
    }
    findings.add(read_or_skip({&profile, text + '}'}), item.where());
  }
  return true;
}

}  // namespace temper::import
