#include "logic/selection.h"

#include <algorithm>

namespace temper {

bool SelectionLimits::allow(const Binding& binding) const {
  const auto is_natural = [](int64_t alignment, const BufferLayout& buffer) {
    return !buffer.is_used() || alignment <= buffer.type->bytes;
  };
  return binding.workspace_bytes() <= workspace_bytes &&
         (!element_aligned || std::ranges::equal(binding.alignments(), binding.problem().buffers(), is_natural));
}

}  // namespace temper
