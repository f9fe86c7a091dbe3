#include "runtime/routing/call_counts.h"

#include <algorithm>

#include "base/json.h"
#include "base/log.h"
#include "base/process.h"
#include "core/error.h"

namespace temper {

std::vector<CallCount> read_call_counts(const fs::path& folder) {
  std::vector<CallCount> sums;
  for (const fs::path& file : find_files(folder, ".json")) {
    for (const Json& row : Json::parse(read_file(file)).items()) {
      const CallCount kind{row["router"].text(), row["reason"].text()};
      auto sum = std::ranges::find_if(
          sums, [&](const CallCount& each) { return each.router == kind.router && each.reason == kind.reason; });
      if (sum == sums.end()) sum = sums.insert(sum, kind);
      sum->calls += row["calls"].integer();
      sum->times.vendor_ns += row["vendor_ns"].integer();
      sum->times.saved_ns += row["saved_ns"].integer();
    }
  }
  return sums;
}

void CallCounter::Row::add(const CallTimes& times) {
  calls_.fetch_add(1, std::memory_order_relaxed);
  vendor_ns_.fetch_add(times.vendor_ns, std::memory_order_relaxed);
  saved_ns_.fetch_add(times.saved_ns, std::memory_order_relaxed);
  keep_autosaving();
}

CallCounter* CallCounter::from_environment() {
  const std::optional<std::string> folder = environment("TEMPER_CALLS");
  return folder ? &autosaved_at<CallCounter>(fs::absolute(*folder)) : nullptr;
}

CallCounter::Row& CallCounter::row(std::string_view router, std::string_view reason) {
  {
    const std::shared_lock lock(rows_mutex_);
    if (const auto rows = rows_.find(router); rows != rows_.end()) {
      if (const auto known = rows->second.find(reason); known != rows->second.end()) return known->second;
    }
  }
  const std::scoped_lock lock(rows_mutex_);
  return rows_[std::string(router)][std::string(reason)];
}

/// Empty if there has been no call.
std::string CallCounter::describe() {
  const std::shared_lock lock(rows_mutex_);
  std::vector<Json> described;
  for (const auto& [router, rows] : rows_) {
    for (const auto& [reason, row] : rows) {
      if (row.calls_ == 0) continue;
      described.push_back(Json::object({{"router", router},
                                        {"reason", reason},
                                        {"calls", row.calls_.load()},
                                        {"vendor_ns", row.vendor_ns_.load()},
                                        {"saved_ns", row.saved_ns_.load()}}));
    }
  }
  return described.empty() ? "" : Json::array(described).dump();
}

/// Where the folder is missing, nobody is left to read the counts, or the reader is on another machine.
void CallCounter::save() noexcept {
  const std::scoped_lock lock(save_mutex_);
  try {
    std::string counts = describe();
    if (counts == saved_ || !fs::is_directory(folder_)) return;
    if (file_name_.empty()) file_name_ = unique_name() + ".json";
    write_file_atomically(folder_ / file_name_, counts);
    saved_ = std::move(counts);
  } catch (const std::exception& error) {
    log::debug("cannot count calls: {}", error.what());
  }
}

void CallCounter::forget_runs() {
  for (auto& [router, rows] : rows_) {
    for (auto& [reason, row] : rows) row.calls_ = row.vendor_ns_ = row.saved_ns_ = 0;
  }
  file_name_.clear();
  saved_.clear();
}

}  // namespace temper
