#include "runtime/routing/router.h"

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "base/process.h"
#include "base/text.h"
#include "runtime/fork_guard.h"
#include "runtime/routing/reasons.h"

namespace temper {
namespace {

bool is_among_operators(const std::string& router, const Operation& operation) {
  const std::vector<std::string> names = split(lower(environment("TEMPER_OPERATORS").value_or("")), ", ");
  return names.empty() || std::ranges::count(names, lower(router)) > 0 || std::ranges::count(names, operation.name) > 0;
}

/// Routers share a policy, and so its logic and its code. It is never destroyed, since graphs may hold that code.
/// Null if it failed to open, which only the first attempt throws.
Policy* shared_policy(const std::string& logic, const FoundDevice& device, int64_t context) {
  static std::mutex mutex;
  static auto& policies = *new std::map<std::tuple<std::string, std::string, int64_t>, std::unique_ptr<Policy>>;
  const std::scoped_lock lock(mutex);
  const auto [policy, is_new] = policies.try_emplace({logic, device.name, context});
  if (is_new) policy->second = std::make_unique<Policy>(logic, device);
  return policy->second.get();
}

}  // namespace

Router::Router(const std::string& name, ProblemForm form, const std::string& device)
    : form_(std::move(form)),
      tally_(name),
      is_chosen_(is_among_operators(name, form_.operation())),
      logic_(environment("TEMPER_LOGIC").value_or("")) {
  if (CurrentGpu::is_driver(device)) {
    current_gpu_.emplace(device);
  } else {
    const std::vector<FoundDevice> found = find_devices(device, {"device"});
    if (found.size() != 1) throw InputError({"device"}, "a router serves one device, or a driver", "name hip or cuda");
    only_device_ = found[0];
  }
}

Route* Router::find(std::span<const int64_t> values, std::span<const double> scalars, Stream stream) noexcept {
  std::array<int64_t, 64> words;  // the context, the values and the scalars' classes
  if (!is_chosen_ || 1 + values.size() + scalars.size() > words.size()) {
    decline(is_chosen_ ? reason::invalid : reason::not_chosen);
    return nullptr;
  }
  const Call call{current_gpu_ ? current_gpu_->context() : 0, values, scalars, stream};
  words[0] = call.context;
  int64_t* end = std::ranges::copy(values, &words[1]).out;
  for (const double scalar : scalars) *end++ = FieldValue::of_scalar(scalar).value;
  const std::string_view key(reinterpret_cast<char*>(words.data()), reinterpret_cast<char*>(end));

  Route* route = known_route(key);
  if (route == nullptr) route = add_route(key, call);
  return route != nullptr && route->admit() ? route : nullptr;
}

void Router::decline(std::string_view reason) const noexcept { tally_.count(is_chosen_ ? reason : reason::not_chosen); }

Route* Router::known_route(std::string_view key) {
  const std::shared_lock lock(routes_mutex_);
  const auto known = routes_.find(key);
  return known == routes_.end() ? nullptr : known->second.get();
}

/// Null, with the call counted, if there is no room.
Route* Router::add_route(std::string_view key, const Call& call) {
  const std::scoped_lock only_one(deciding_);
  if (Route* meanwhile = known_route(key)) return meanwhile;
  try {
    if (routes_.size() < most_routes) {
      std::unique_ptr<Route> route = decide(call);
      const std::scoped_lock lock(routes_mutex_);
      return routes_.emplace(key, std::move(route)).first->second.get();
    }
  } catch (const std::bad_alloc& failure) {
    warn_of_fallback(failure);
  }
  decline(reason::too_many);
  return nullptr;
}

std::unique_ptr<Route> Router::decide(const Call& call) {
  const auto to_vendor = [&](std::string_view reason) { return std::make_unique<Route>(tally_, reason); };
  try {
    const std::optional<Problem> problem = problem_of(call);
    if (!problem) return to_vendor(reason::invalid);
    if (problem->bytes() == 0 || problem->flops() == 0) return to_vendor(reason::empty);
    const std::optional<FoundDevice> device = current_gpu_ ? current_gpu_->find() : only_device_;
    if (!device) return to_vendor(reason::no_gpu);
    if (!device->info.target.emulated) wait_for_guards_before_driver();
    Policy* policy = shared_policy(logic_, *device, call.context);
    if (policy == nullptr) return to_vendor(reason::failed);
    return std::make_unique<Route>(tally_, *problem, policy->choose(*problem, call.stream), *policy, recorder_);
  } catch (const std::exception& failure) {
    warn_of_fallback(failure);
    return to_vendor(reason::failed);
  }
}

/// Nothing for arguments that the vendor should be the one to refuse.
std::optional<Problem> Router::problem_of(const Call& call) const {
  // The route is for all the numbers of a class, even if its first call brings an infinity.
  std::vector<double> classes;
  for (const double scalar : call.scalars) classes.push_back(static_cast<double>(FieldValue::of_scalar(scalar).value));
  try {
    return form_.fill(call.values.data(), call.values.size(), classes.data(), classes.size());
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace temper
