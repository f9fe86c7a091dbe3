// What the plug-ins for vendors' GEMM libraries share.
#pragma once

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "plug_in.h"

namespace temper::solvers {

inline void require_gemm(const ProblemView& problem) {
  require(problem.operation() == "gemm", "it solves only gemm");
  const auto [least, most] =
      std::minmax({problem.number("m"), problem.number("n"), problem.number("k"), problem.number("batch")});
  require(least > 0, "the problem is empty");
  require(most <= INT_MAX, "its sizes have 32 bits");
}

/// From a list of pairs of Temper's name and the library's.
auto type_among(const auto& types, std::string_view name) {
  const auto found = std::ranges::find_if(types, [&](const auto& each) { return each.first == name; });
  if (found == types.end()) throw std::runtime_error("it has no " + std::string(name));
  return found->second;
}

/// Alpha and beta, which a library takes by address and in the type of the sums.
class GemmScalars {
 public:
  explicit GemmScalars(const ProblemView& problem) {
    if (problem.text("compute") == "fp64") type_ = double{};
    if (problem.text("compute") != "int32") return;
    require(problem.text("alpha") != "other" && problem.text("beta") != "other", "its integer scalars are whole");
    type_ = int32_t{};
  }

  std::string_view type() const { return std::array{"fp32", "fp64", "int32"}.at(type_.index()); }

  /// Calls use(&alpha, &beta).
  auto pass(const double* scalars, const auto& use) const {
    const auto convert = [&]<class Scalar>(Scalar /*type*/) {
      const auto alpha = static_cast<Scalar>(scalars[0]);
      const auto beta = static_cast<Scalar>(scalars[1]);
      return use(&alpha, &beta);
    };
    return std::visit(convert, type_);
  }

  /// Values of the problem's kind, for questions to the library: some algorithms take only 0 or 1.
  static std::array<double, 2> typical(const ProblemView& problem) {
    const auto of = [&](const char* name) {
      return problem.text(name) == "0" ? 0 : problem.text(name) == "1" ? 1 : 2.0;
    };
    return {of("alpha"), of("beta")};
  }

 private:
  std::variant<float, double, int32_t> type_;
};

/// A library's handle for a stream. If it has none, it gets one from `create` where `wants_own` says so, and otherwise
/// the default stream's. Handles are never destroyed: that would wait for the device, and graphs may use their memory.
template <class Handle>
Handle handle_for(const std::string& device, void* stream, const auto& wants_own, const auto& create) {
  static std::mutex mutex;
  static auto& handles = *new std::map<std::pair<std::string, void*>, Handle>;
  const std::scoped_lock lock(mutex);
  if (stream != nullptr && !handles.contains({device, stream}) && !wants_own()) stream = nullptr;
  Handle& handle = handles[{device, stream}];
  if (handle == nullptr) handle = create();
  return handle;
}

/// A problem's algorithms, the library's own choice first.
template <class Algorithm>
struct Catalogue {
  std::vector<std::string> names;
  std::vector<Algorithm> algorithms;

  const Algorithm& find(std::string_view name) const {
    const auto found = std::ranges::find(names, name);
    require(found != names.end(), "it no longer has this algorithm");
    return algorithms[found - names.begin()];
  }

  /// Tuning asks again for each of thousands of algorithms, so the last answer on each device is kept.
  static std::shared_ptr<const Catalogue> of(const ProblemView& problem, const auto& list) {
    static std::mutex mutex;
    static auto& latest = *new std::map<std::string, std::pair<std::string, std::shared_ptr<const Catalogue>>>;
    const std::scoped_lock lock(mutex);
    auto& known = latest[std::string(problem.device())];
    if (known.first != problem.key()) known = {problem.key(), std::make_shared<const Catalogue>(list())};
    return known.second;
  }
};

}  // namespace temper::solvers
