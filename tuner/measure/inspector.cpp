#include "measure/inspector.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

#include "core/symbol.h"
#include "measure/kernel_files.h"
#include "space/generate.h"
#include "space/source_files.h"

namespace temper {
namespace {

constexpr int64_t word_bytes = 16;

/// Takes the axes in the given order. Those of extent 1 are left out, since each costs a division.
verify::View make_view(void* data, const BufferLayout& layout, const std::vector<size_t>& order,
                       std::optional<size_t> summed_axis) {
  verify::View view{.data = data, .type = symbol(layout.type->name), .elements = layout.elements, .summed_axis = -1};
  for (const size_t axis : order) {
    if (layout.axes[axis].extent == 1 && axis != summed_axis) continue;
    if (view.rank == verify::most_axes) throw Unsupported("a buffer has too many axes to be verified");
    if (axis == summed_axis) view.summed_axis = view.rank;
    view.extents[view.rank] = layout.axes[axis].extent;
    view.strides[view.rank++] = layout.axes[axis].stride;
  }
  return view;
}

std::vector<size_t> logical_order(const BufferLayout& layout) {
  std::vector<size_t> order(layout.axes.size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

KernelSource Inspector::source(const Target& target) {
  KernelSource source =
      builtin_source("temper/core.h", target,
                     {"temper_fill", "temper_write_late", "temper_interpose", "temper_survey", "temper_widen",
                      "temper_compare", "temper_describe", "temper_scan", "temper_checksum"});
  IncludeInliner inliner([](const std::string& name) {
    return is_builtin(name) ? read_embedded(name) : std::string(name == "verify.hip" ? verify_hip : interface_h);
  });
  source.text += inliner.expand("verify.hip", {});
  return source;
}

template <class... Arguments>
void Inspector::launch(const std::string& kernel, int64_t items, Arguments... arguments) {
  static_assert(((sizeof(Arguments) % 8 == 0) && ...), "arguments are packed with no padding");
  if (items == 0) return;
  // On the emulator, one thread that walks memory in order is fastest.
  LaunchShape shape;
  if (!device_->info().target.emulated) {
    shape.block[0] = 256;
    shape.grid[0] = std::min((items + 255) / 256, 8 * device_->info().compute_units);
  }

  constexpr std::array<size_t, sizeof...(Arguments)> sizes = {sizeof(Arguments)...};
  alignas(8) std::array<std::byte, (sizeof(Arguments) + ...)> packed;
  std::array<void*, sizes.size()> pointers;
  const std::array<const void*, sizes.size()> sources = {&arguments...};
  for (size_t i = 0, at = 0; i < sizes.size(); at += sizes[i++]) {
    pointers[i] = std::memcpy(&packed[at], sources[i], sizes[i]);
  }
  Function& function = module_->function(kernel);
  function.prepare(shape);
  function.launch(shape, {packed, pointers, sizes}, device_->stream());
}

void Inspector::poison(const DeviceMemory& memory) {
  device_->fill(memory.data(), verify::poison, memory.size(), device_->stream());
}

void Inspector::fill(void* data, const BufferLayout& layout, std::optional<size_t> summed_axis,
                     const verify::Pattern& pattern) {
  std::vector<size_t> order = logical_order(layout);
  std::ranges::stable_sort(order, {}, [&](size_t axis) { return layout.axes[axis].stride; });
  const int64_t terms = summed_axis ? layout.axes[*summed_axis].extent : 0;
  launch("temper_fill", layout.elements, make_view(data, layout, order, summed_axis), pattern, terms);
}

void Inspector::write_late(const DeviceMemory& transfers, int64_t count) {
  constexpr int64_t threads = 2048;  // few enough to leave the next kernel room
  launch("temper_write_late", threads, transfers.data(), count);
}

void Inspector::interpose(const DeviceMemory& counter) { launch("temper_interpose", 1, counter.data()); }

verify::Findings Inspector::widen(void* data, const BufferLayout& layout, void* expected) {
  const verify::View view = make_view(data, layout, logical_order(layout), {});
  verify::Findings survey{};
  const DeviceMemory findings(*device_, sizeof survey);
  device_->fill(findings.data(), 0, findings.size(), device_->stream());
  launch("temper_survey", layout.elements, view, findings.data());
  launch("temper_widen", layout.elements, view, expected, findings.data());
  device_->download(&survey, findings.data(), findings.size(), device_->stream());
  return survey;
}

void Inspector::compare(void* data, const BufferLayout& layout, const void* expected,
                        const verify::Tolerance& tolerance, verify::Findings* findings) {
  launch("temper_compare", layout.elements, make_view(data, layout, logical_order(layout), {}), expected, tolerance,
         findings);
}

void Inspector::describe(void* data, const BufferLayout& layout, const void* expected, verify::Findings* findings) {
  launch("temper_describe", 1, make_view(data, layout, logical_order(layout), {}), expected, findings);
}

void Inspector::scan(const DeviceMemory& memory, int64_t from, int64_t to, verify::Findings* findings) {
  const int64_t words = (to - from) / word_bytes;
  launch("temper_scan", words, memory.data(), from / word_bytes, words, findings);
}

void Inspector::checksum(const DeviceMemory& memory, verify::Findings* findings) {
  const int64_t words = memory.size() / word_bytes;
  launch("temper_checksum", words, memory.data(), words, findings);
}

}  // namespace temper
