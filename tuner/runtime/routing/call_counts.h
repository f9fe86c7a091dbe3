// The calls that were taken and declined. Each process keeps a file of them in the folder that TEMPER_CALLS names.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "runtime/autosave.h"

namespace temper {

/// A call's estimated time on the GPU. Both are 0 where its problem is not known.
struct CallTimes {
  uint64_t vendor_ns = 0;
  uint64_t saved_ns = 0;
};

struct CallCount {
  std::string router;
  std::string reason;  // why the vendor kept these calls; empty if they were taken
  uint64_t calls = 0;
  CallTimes times;  // of them all
};

/// The sums over every process that has written to the folder.
std::vector<CallCount> read_call_counts(const fs::path& folder);

/// One process's counts. It may be used from many threads.
class CallCounter final : public Autosaved {
 public:
  class Row {
   public:
    void add(const CallTimes& times);

   private:
    friend CallCounter;

    std::atomic<uint64_t> calls_ = 0;
    std::atomic<uint64_t> vendor_ns_ = 0;
    std::atomic<uint64_t> saved_ns_ = 0;
  };

  /// Null if TEMPER_CALLS names no folder.
  static CallCounter* from_environment();

  explicit CallCounter(fs::path folder) : folder_(std::move(folder)) {}

  /// It lives as long as this does.
  Row& row(std::string_view router, std::string_view reason);

  void save() noexcept override;
  void forget_runs() override;

 private:
  template <class Value>
  using ByName = std::map<std::string, Value, std::less<>>;

  std::string describe();

  fs::path folder_;
  std::shared_mutex rows_mutex_;
  ByName<ByName<Row>> rows_;  // by router, and then by reason

  std::mutex save_mutex_;  // for the rest
  std::string file_name_;  // once it has saved
  std::string saved_;
};

}  // namespace temper
