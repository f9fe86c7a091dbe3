// For kernels whose groups are narrow. A block keeps to a slab of channels, and walks over tiles of pixels. What a tile
// reads passes through a ring of stages in LDS, with channels last whatever the layout: the window of the source, and
// in backward-weight the tile of dy.
#pragma once

#include "conv.h"
#include "temper/divisor.h"
#include "temper/stage_ring.h"
#include "tile_axis.h"

namespace temper {

using T = cfg::dtype;
using H = RowAxis<cfg::tile_h>;
using W = ColumnAxis<cfg::tile_w>;

TEMPER_DEVICE uint32 first_channel() { return blockIdx.x * cfg::slab; }

/// A rectangle in each of `cfg::images` images, in the block's slab. It may reach beyond the tensor. In LDS, its pixels
/// are `Pitch` elements apart.
template <int Height, int Width, int Pitch>
struct Patch {
  static constexpr int elements = cfg::images * Height * Width * Pitch;

  Extent extent;
  int images, channels;  // of the tensor
  int image, top, left;

  static TEMPER_DEVICE uint32 in_lds(uint32 image, uint32 h, uint32 w) {
    return ((image * Height + h) * Width + w) * Pitch;
  }

  /// With zeros for what is outside.
  TEMPER_DEVICE void read(T* lds, const T* tensor) const {
#if TEMPER_HAS_DIRECT_LDS_LOADS
    if constexpr (cfg::is_async) return load_to_lds(lds, tensor);
#endif
    for_each_column([&](uint32 place, int64 offset, bool is_column_inside) {
      Vector<T, chunk> chunks[Height];
      TEMPER_UNROLL
      for (int h = 0; h < Height; ++h) {
        const T* from = tensor + offset + h * row_step();
        const bool is_inside = is_column_inside & has_row(h);
        chunks[h] = {};
#if TEMPER_SM
        if constexpr (cfg::is_async)
          copy_async(lds + place + in_lds(0, h, 0), reinterpret_cast<const Raw<16>*>(from), is_inside);
#endif
        if (!cfg::is_async && is_inside) chunks[h] = read_chunk(from);
      }
      if constexpr (!cfg::is_async) {
        TEMPER_UNROLL
        for (int h = 0; h < Height; ++h) store(lds + place + in_lds(0, h, 0), chunks[h]);
      }
    });
  }

  TEMPER_DEVICE void write(T* tensor, const T* lds) const {
    for_each_column([&](uint32 place, int64 offset, bool is_column_inside) {
      TEMPER_UNROLL
      for (int h = 0; h < Height; ++h) {
        const Vector<T, chunk> values = load<chunk>(lds + place + in_lds(0, h, 0));
        if (is_column_inside & has_row(h)) write_chunk(tensor + offset + h * row_step(), values);
      }
    });
  }

  TEMPER_DEVICE bool has_row(int h) const { return uint32(top + h) < uint32(extent.h); }
  TEMPER_DEVICE bool has_column(uint32 in_patch, uint32 w, int channel) const {
    return (left + w < uint32(extent.w)) & (channel < channels) & (image + in_patch < uint32(images));
  }
  TEMPER_DEVICE int row_step() const { return extent.w * (cfg::channels_last ? channels : 1); }

  /// Of an element in the first row.
  TEMPER_DEVICE int64 in_tensor(int in_patch, int w, int channel) const {
    const int pixel = top * extent.w + left + w;
    return int64(image + in_patch) * (plane() * channels) +
           (cfg::channels_last ? pixel * channels + channel : channel * plane() + pixel);
  }

 private:
  static constexpr int chunk = 16 / sizeof(T);  // channels that move together
  static constexpr uint32 chunks_in_slab = cfg::slab / chunk;
  static constexpr int unrolled_columns = cfg::is_async ? 8 : 1;  // registers have room for one

  TEMPER_DEVICE int plane() const { return extent.h * extent.w; }

  /// Calls `visit(offset in LDS, offset in the tensor, is_inside)` for the top of each of this thread's columns of
  /// chunks. Neighbouring threads take what is neighbouring in the tensor.
  template <class Visit>
  TEMPER_DEVICE void for_each_column(const Visit& visit) const {
    constexpr uint32 columns = cfg::images * Width * chunks_in_slab;
#pragma unroll unrolled_columns
    for (uint32 first = 0; first < columns; first += cfg::threads) {
      const uint32 column = first + threadIdx.x;
      if (columns % cfg::threads != 0 && column >= columns) break;
      const uint32 in_slab = (cfg::channels_last ? column : column / Width) % chunks_in_slab * chunk;
      const uint32 w = (cfg::channels_last ? column / chunks_in_slab : column) % Width;
      const uint32 in_patch = cfg::images > 1 ? column / chunks_in_slab / Width : 0;
      const int channel = first_channel() + in_slab;
      visit(in_lds(in_patch, 0, w) + in_slab, in_tensor(in_patch, w, channel), has_column(in_patch, w, channel));
    }
  }

#if TEMPER_HAS_DIRECT_LDS_LOADS
  /// The lanes of a wave fill consecutive chunks of LDS, so they also fill the padding between pixels.
  TEMPER_DEVICE void load_to_lds(T* lds, const T* tensor) const {
    constexpr uint32 chunks = elements / chunk;
    const Buffer buffer(tensor + int64(image) * (plane() * channels), Buffer::outside - 1);
    T* const first_of_wave = lds + uniform(threadIdx.x / wave_size) * wave_size * chunk;
#pragma unroll 4
    for (uint32 first = 0; first < chunks; first += cfg::threads) {
      const uint32 index = first + threadIdx.x, pixel = index / (Pitch / chunk),
                   in_slab = index % (Pitch / chunk) * chunk;
      const uint32 w = pixel % Width, h = pixel / Width % Height, in_patch = pixel / Width / Height;
      const uint32 channel = first_channel() + in_slab;
      const uint32 offset = (in_patch * plane() + (top + h) * extent.w + left + w) * channels + channel;
      const bool is_inside = (in_slab < cfg::slab) & has_row(h) & has_column(in_patch, w, channel);
      if (index < chunks)
        buffer.load_to_lds(first_of_wave + first * chunk, is_inside ? offset * sizeof(T) : Buffer::outside);
    }
    sync_wave();  // the lanes that had no chunk left meet the others again
  }
#endif

  TEMPER_DEVICE Vector<T, chunk> read_chunk(const T* from) const {
    Vector<T, chunk> values;
    if constexpr (cfg::channels_last) {
      values = load<chunk>(from);
    } else {
      TEMPER_UNROLL
      for (int i = 0; i < chunk; ++i) values[i] = from[i * plane()];
    }
    return values;
  }

  TEMPER_DEVICE void write_chunk(T* to, const Vector<T, chunk>& values) const {
    if constexpr (cfg::channels_last) {
      store_global(to, values);
    } else {
      TEMPER_UNROLL
      for (int i = 0; i < chunk; ++i) to[i * plane()] = values[i];
    }
  }
};

using Window = Patch<H::sources, W::sources, cfg::window_pitch>;
using TargetTile = Patch<H::targets, W::targets, cfg::tile_pitch>;

/// One channel of one column of a tile, counted within the tile and the slab.
struct TileColumn {
  uint32 image, w, channel;
};

/// Starts to fill as it is made, so that a kernel can do its other loading meanwhile.
class WindowRing {
 public:
  static constexpr int stage_elements = Window::elements + (cfg::is_backward_weight ? TargetTile::elements : 0);
  static_assert(stage_elements * sizeof(T) == cfg::stage_bytes, "the descriptor and the kernel disagree");

  TEMPER_DEVICE WindowRing(const Problem& problem, Extent output)
      : problem_(problem),
        source_(cfg::is_backward_data ? output : Extent{int(problem.input_h), int(problem.input_w)}),
        target_(cfg::is_backward_data ? Extent{int(problem.input_h), int(problem.input_w)} : output),
        rows_(cdiv(target_.h, H::targets)),
        columns_(cdiv(target_.w, W::targets)),
        tiles_(cdiv(int(problem.n), cfg::images) * cdiv(target_.h, H::targets) * cdiv(target_.w, W::targets)) {
    wait_for_previous_kernel();
    release_next_kernel();
    Ring::start([&](uint32 stage) { fill(stage, blockIdx.y + stage * gridDim.y); });
  }

  /// The LDS that follows the ring.
  static TEMPER_DEVICE T* end() { return start_of(cfg::stages); }

  /// Calls `action(tile, stage)` for each of the block's tiles, with a barrier before each.
  template <class Action>
  TEMPER_DEVICE void for_each_tile(const Action& action) const {
    Ring ring;
    TEMPER_NO_UNROLL
    for (uint32 index = blockIdx.y; index < tiles_; index += gridDim.y) {
      ring.advance([&](uint32 stage) { fill(stage, index + (cfg::stages - 1) * gridDim.y); });
      action(locate<TargetTile>(index, target_, {H::targets, W::targets}, {0, 0}), start_of(ring.stage()));
    }
  }

  /// The whole block calls this last. If `is_needed`, this thread recomputes the NaNs in `count` columns of each tile.
  /// `column(i)` gives the `TileColumn` of each.
  template <class Column>
  TEMPER_DEVICE void recompute_nans(bool is_needed, uint32 count, const Column& column) const {
    __syncthreads();  // other threads wrote the outputs
    if (!is_needed) return;
    TEMPER_NO_UNROLL
    for (uint32 index = blockIdx.y; index < tiles_; index += gridDim.y) {
      const TargetTile tile = locate<TargetTile>(index, target_, {H::targets, W::targets}, {0, 0});
      TEMPER_NO_UNROLL
      for (uint32 i = 0; i < count * H::targets; ++i) {
        const TileColumn at = column(i / H::targets);
        const int h = i % H::targets, channel = first_channel() + at.channel;
        if (!tile.has_column(at.image, at.w, channel) || !tile.has_row(h)) continue;
        recompute_if_nan<Conv>(problem_, tile.in_tensor(at.image, at.w, channel) + h * tile.row_step());
      }
    }
  }

 private:
  using Ring = StageRing<cfg::stages, 1, false, cfg::is_async>;

  static TEMPER_DEVICE T* start_of(uint32 stage) {
    return reinterpret_cast<T*>(dynamic_lds()) + stage * stage_elements;
  }

  template <class Found>
  TEMPER_DEVICE Found locate(uint32 index, Extent extent, Extent step, Extent origin) const {
    const int left = columns_.take(index) * step.w + origin.w;
    const int top = rows_.take(index) * step.h + origin.h;
    return {extent, int(problem_.n), int(problem_.c), int(index * cfg::images), top, left};
  }

  TEMPER_DEVICE void fill(uint32 stage, uint32 index) const {
    if (index < tiles_) {
      locate<Window>(index, source_, {H::source_step, W::source_step}, {H::first, W::first})
          .read(start_of(stage), cfg::is_backward_weight ? problem_.b : problem_.a);
      if constexpr (cfg::is_backward_weight) {
        locate<TargetTile>(index, target_, {H::targets, W::targets}, {0, 0})
            .read(start_of(stage) + Window::elements, problem_.a);
      }
    }
  }

  const Problem& problem_;
  Extent source_, target_;
  Divisor rows_, columns_;
  uint32 tiles_;
};

}  // namespace temper
