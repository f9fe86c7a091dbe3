#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "core/problem_form.h"
#include "device/current_gpu.h"
#include "runtime/routing/route.h"

namespace temper {

/// Stands before one of the vendor's entry points, and remembers where each problem's calls go. The environment says
/// which logic it follows, and where it records and counts. It may be used from many threads.
class Router {
 public:
  /// A choice is never forgotten, so later problems are the vendor's.
  static constexpr size_t most_routes = 65'536;

  /// `device` is one device, or a driver for whichever of its GPUs is current at each call. Throws Error.
  Router(const std::string& name, ProblemForm form, const std::string& device);

  /// Null if the vendor keeps the call. The arguments are as in ProblemForm::fill, but with every scalar.
  Route* find(std::span<const int64_t> values, std::span<const double> scalars, Stream stream) noexcept;

  /// Counts a call that the caller leaves to the vendor without asking.
  void decline(std::string_view reason) const noexcept;

 private:
  struct KeyHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  struct Call {
    int64_t context;
    std::span<const int64_t> values;
    std::span<const double> scalars;
    Stream stream;
  };

  Route* known_route(std::string_view key);
  Route* add_route(std::string_view key, const Call& call);
  std::unique_ptr<Route> decide(const Call& call);
  std::optional<Problem> problem_of(const Call& call) const;

  ProblemForm form_;
  CallTally tally_;
  bool is_chosen_;
  std::string logic_;
  Recorder* recorder_ = Recorder::from_environment();
  std::optional<CurrentGpu> current_gpu_;
  std::optional<FoundDevice> only_device_;

  std::mutex deciding_;  // apart, so that one problem's first call holds up no call of a known one
  std::shared_mutex routes_mutex_;
  std::unordered_map<std::string, std::unique_ptr<Route>, KeyHash, std::equal_to<>> routes_;
};

}  // namespace temper
