#include "lds.h"

#include <algorithm>
#include <cstring>

#include "threads.h"

namespace temper::hopper {
namespace {

constexpr unsigned row_bytes = 128;

unsigned swizzled(unsigned address) { return address ^ (address >> 7 & 7) << 4; }

}  // namespace

TensorView TensorView::encode(const TensorMapShape& shape, void* base) {
  const int64_t bytes = shape.type->bytes;
  const size_t axes = shape.extents.size();
  require((axes == 3 || axes == 4) && shape.swizzle_bytes == row_bytes && shape.box[0] * bytes <= row_bytes &&
              shape.box.back() == 1,
          "the model knows only boxes with rows of up to 128 bytes, swizzled, in three or four axes");
  require(reinterpret_cast<uintptr_t>(base) % 16 == 0, "a tensor map's base is not aligned to 16 bytes");
  require(std::ranges::min(shape.box) >= 1 && std::ranges::max(shape.box) <= 256, "a box's side is not from 1 to 256");
  require(shape.box[0] * bytes % 16 == 0, "a box's row is no multiple of 16 bytes");
  require(std::ranges::min(shape.extents) >= 1, "a tensor map is empty");
  for (const int64_t stride : shape.strides) {
    require(stride > 0 && stride * bytes % 16 == 0, "a tensor map's stride is no multiple of 16 bytes");
  }
  TensorView view{.base = static_cast<std::byte*>(base),
                  .stride_bytes = {bytes},
                  .box_rows = shape.box[1] * shape.box[2],
                  .box_bytes = shape.box[0] * bytes,
                  .layer_rows = shape.box[1]};
  std::ranges::copy(shape.extents, view.extents.begin());
  std::ranges::transform(shape.strides, &view.stride_bytes[1], [&](int64_t stride) { return stride * bytes; });
  return view;
}

TensorView TensorView::of(const Box& box) {
  TensorView view;
  std::memcpy(&view, box.map, sizeof view);
  require(view.base != nullptr, "a blank tensor map is used");
  require(box.x * view.stride_bytes[0] % 16 == 0, "a box does not start at a multiple of 16 bytes");
  require(box.lds % 1024 == 0, "a box does not start at a period of the swizzle");
  require(std::min({box.x, box.y, box.z, box.w}) >= 0, "a box has a negative coordinate");
  return view;
}

void Barrier::count(int64_t arrived, int64_t bytes) {
  missing_arrivals -= arrived;
  missing_bytes -= bytes;
  require(missing_arrivals >= 0, "a barrier has more arrivals than its phase expects");
  require(std::abs(missing_bytes) < 1 << 20, "a barrier's count of bytes overflows");
  if (missing_arrivals == 0 && missing_bytes == 0) {
    missing_arrivals = arrivals;
    parity ^= 1;
  }
}

Lds::Lds(int64_t bytes) : bytes_(bytes, std::byte{0xFF}), rows_((bytes + row_bytes - 1) / row_bytes) {}

std::byte* Lds::at(unsigned address, int bytes) {
  const unsigned offset = address % (1 << rank_shift) - reserved;
  require(offset < bytes_.size() && offset + bytes <= bytes_.size() && offset % bytes == 0,
          "an address is outside LDS, or not aligned");
  return &bytes_[offset];
}

Lds::Row& Lds::row(unsigned address) { return rows_[(at(address, 1) - bytes_.data()) / row_bytes]; }

bool Lds::has_loads_under_way() const { return std::ranges::any_of(rows_, &Row::loads_under_way); }

void Lds::require_at_rest(unsigned address, Time since) {
  const Row& state = row(address);
  require(state.loads_under_way == 0 && state.written <= since, "LDS is written while wgmma or TMA reads it");
  require(state.unpublished == 0, "TMA reads LDS that has not been published");
  require(state.written > 0, "wgmma or TMA reads LDS that nothing has written");
}

void Lds::init_barrier(unsigned address, unsigned arrivals) {
  barriers_[at(address, 8) - bytes_.data()] = {.arrivals = arrivals, .missing_arrivals = arrivals};
}

void Lds::publish_barriers() {
  for (auto& [offset, each] : barriers_) each.is_published = true;
}

Barrier& Lds::barrier(unsigned address) {
  const auto found = barriers_.find(at(address, 8) - bytes_.data());
  require(found != barriers_.end() && found->second.is_published, "a barrier is used before it is published");
  require(row(address).written == 0, "a barrier has been overwritten");
  return found->second;
}

void Lds::write(unsigned to, const void* from, int bytes) {
  std::memcpy(at(to, bytes), from, bytes);
  row(to).written = ++now_;
  ++row(to).unpublished;
}

void Lds::publish(unsigned address) { --row(address).unpublished; }

void Lds::read(void* to, unsigned from, int bytes) {
  std::memcpy(to, at(from, bytes), bytes);
  ++row(from).unsettled_reads;
}

void Lds::settle_read(unsigned address) { --row(address).unsettled_reads; }

template <class Copy>
void Lds::visit(const Box& box, const Copy& copy) {
  const TensorView view = TensorView::of(box);
  const auto [bytes, y_stride, z_stride, w_stride] = view.stride_bytes;
  for (int64_t line = 0; line < view.box_rows; ++line) {
    const int64_t y = box.y + line % view.layer_rows;
    const int64_t z = box.z + line / view.layer_rows;
    const bool has_line = y < view.extents[1] && z < view.extents[2] && box.w < view.extents[3];
    for (int64_t x = 0; x < view.box_bytes / bytes; ++x) {
      const bool is_inside = has_line && box.x + x < view.extents[0];
      const int64_t offset = box.w * w_stride + z * z_stride + y * y_stride + (box.x + x) * bytes;
      copy(at(swizzled(box.lds + line * row_bytes + x * bytes), 1), is_inside ? view.base + offset : nullptr, bytes);
    }
  }
}

void Lds::begin_load(const Box& box) {
  const TensorView view = TensorView::of(box);
  for (int64_t y = 0; y < view.box_rows; ++y) {
    require(row(box.lds + y * row_bytes).unsettled_reads == 0, "TMA loads where a thread may still be reading");
    require(++row(box.lds + y * row_bytes).loads_under_way == 1, "two loads are on their way to one place");
  }
}

void Lds::end_load(const Box& box, unsigned barrier_address) {
  visit(box, [](std::byte* lds, const std::byte* global, size_t bytes) {
    global != nullptr ? std::memcpy(lds, global, bytes) : std::memset(lds, 0, bytes);
  });
  const TensorView view = TensorView::of(box);
  for (int64_t y = 0; y < view.box_rows; ++y) row(box.lds + y * row_bytes) = {.written = ++now_};
  barrier(barrier_address).count(0, view.box_rows * view.box_bytes);
}

void Lds::require_storable(const Box& box, Time issued) {
  const TensorView view = TensorView::of(box);
  require(view.extents[0] * view.stride_bytes[0] % 16 == 0, "a store may not be clipped within 16 bytes");
  for (int64_t y = 0; y < view.box_rows; ++y) require_at_rest(box.lds + y * row_bytes, issued);
}

void Lds::end_store(const Box& box, Time issued) {
  require_storable(box, issued);
  visit(box, [](const std::byte* lds, std::byte* global, size_t bytes) {
    if (global != nullptr) std::memcpy(global, lds, bytes);
  });
}

// `values` is [k][line]. The layouts are those that were measured on an H100 for the 128-byte swizzle.
void Lds::read_operand(float* values, const Wgmma::Operand& operand, int element_bytes, int first_line, int lines,
                       Time issued) {
  constexpr uint64_t field = 0x3FFF;
  const uint64_t descriptor = operand.descriptor;
  require((descriptor & ~(field | field << 16 | field << 32)) == 1ULL << 62,
          "a descriptor has another swizzle than 128 bytes, or stray bits");
  const unsigned start = (descriptor & field) * 16;
  const unsigned leading = (descriptor >> 16 & field) * 16;
  const unsigned stride = (descriptor >> 32 & field) * 16;
  require(start % 1024 < (operand.is_k_major ? row_bytes : 1), "a descriptor starts inside a period of the swizzle");

  for (int k = 0; k < 32 / element_bytes; ++k) {
    for (int line = first_line; line < first_line + lines; ++line) {
      const unsigned address = operand.is_k_major
                                   ? start + line / 8 * stride + line % 8 * row_bytes + k * element_bytes
                                   : start + line / 64 * leading + k / 8 * stride + k % 8 * row_bytes + line % 64 * 2;
      if (operand.is_k_major ? k == 0 : line % 16 == 0) require_at_rest(address, issued);
      *values++ = operand.decode(at(swizzled(address), 1));
    }
  }
}

}  // namespace temper::hopper
