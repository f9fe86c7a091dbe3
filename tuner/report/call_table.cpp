#include "report/call_table.h"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "base/text.h"
#include "report/table.h"

namespace temper {

std::string call_table(std::vector<CallCount> counts) {
  CallCount all;
  CallCount taken;
  const auto add = [](CallCount& sum, const CallCount& count) {
    sum.calls += count.calls;
    sum.times = {sum.times.vendor_ns + count.times.vendor_ns, sum.times.saved_ns + count.times.saved_ns};
  };
  for (const CallCount& count : counts) {
    add(all, count);
    if (count.reason.empty()) add(taken, count);
  }
  const auto part = [&](uint64_t ns) {
    return static_cast<double>(ns) / static_cast<double>(std::max<uint64_t>(all.times.vendor_ns, 1));
  };

  std::ranges::sort(counts, std::greater(), [](const CallCount& count) {
    return std::tuple(count.reason.empty(), count.times.vendor_ns, count.calls, count.router, count.reason);
  });
  Table table({"calls", "% of time", "operator", "served by"});
  for (const auto& [router, reason, calls, times] : counts) {
    table.add({std::to_string(calls), times.vendor_ns == 0 ? "" : fmt::format("{:.1f}", 100 * part(times.vendor_ns)),
               router, reason.empty() ? "Temper" : "the vendor: " + reason});
  }
  std::string text = fmt::format("{}\nTemper took {} of {}", table.text(), taken.calls, counted(all.calls, "call"));
  if (taken.times.saved_ns == 0) return text;
  return text + fmt::format(", with {:.0f}% of their GPU time; by estimate, that saved {} ms, or {:.1f}% of it",
                            100 * part(taken.times.vendor_ns),
                            format_figure(static_cast<double>(taken.times.saved_ns) / 1e6, 3),
                            100 * part(taken.times.saved_ns));
}

}  // namespace temper
