// The producer of a 1x1 convolution with channels first. Its tensors are already the GEMM's operands, but an image
// often has no multiple of 8 pixels, which TMA would need. So four waves copy them with cp.async.
#pragma once

#include "pack.h"
#include "temper/hopper/pipeline.h"
#include "temper/mma.h"

namespace temper {

constexpr bool copies_planes = cfg::copying_waves > 0;

/// A tensor as a matrix of channels by the pixels of all images.
class Planes {
 public:
  TEMPER_DEVICE Planes(const ConvView& view, const Element* data, uint32 group_channels)
      : view_(view), data_(data), group_channels_(group_channels), by_image_(input_pixels(view.problem)) {}

  /// Starts this thread's copies of 64 pixels of 64 channels, with a swizzled row for each channel.
  TEMPER_DEVICE void copy_strip(uint32 strip, uint32 group, uint32 first_channel, uint32 first_pixel) const {
    using Chunk = Raw<cfg::vector * sizeof(Element)>;
    constexpr uint32 row_threads = 64 / cfg::vector;
    constexpr uint32 spacing = group_threads / row_threads;  // of a thread's rows
    const uint32 first_row = threadIdx.x % group_threads / row_threads;
    const uint32 column = threadIdx.x % row_threads * cfg::vector;
    const uint32 pixels = input_pixels(view_.problem);
    uint32 image = first_pixel + column;
    const uint32 pixel = by_image_.take(image);
    const int rows = image < uint32(view_.problem.n) ? int(group_channels_ - first_channel - first_row) : 0;
    const Element* from =
        data_ + tensor_offset(image, pixel, pixels, group * group_channels_ + first_channel + first_row,
                              view_.groups * group_channels_);
    unsigned char* const to = dynamic_lds() + (strip - lds_start());
    TEMPER_UNROLL
    for (int down = 0; down < 64; down += spacing, from += int64(spacing) * pixels) {
      const uint32 row = first_row + down;
      copy_async(to + row * swizzle_bytes + (column * sizeof(Element) ^ row % 8 * 16),
                 reinterpret_cast<const Chunk*>(from), down < rows);
    }
  }

 private:
  const ConvView& view_;
  const Element* data_;
  uint32 group_channels_;
  Divisor by_image_;
};

/// The copying waves' side of the ring. A wave arrives at a stage's `full` barrier some steps after it began to fill
/// it, so that those steps' copies are on their way together.
class RingCopier {
 public:
  /// Calls `load(slab, k, barrier)` for each step of the work in turn.
  template <class Load>
  TEMPER_DEVICE void fill(const TileWork& work, const Load& load) {
    TEMPER_NO_UNROLL
    for (uint32 step = work.first; step < work.end; ++step, next_.advance()) {
      next_.wait_until_free(next_.empty());
      load(lds_start() + next_.stage * Gemm::stage_bytes, step * Gemm::step_k, next_.full());
      close_copy_group();
      wait_for_copy_groups<lag>();
      if (++unannounced_ > lag) announce_oldest();
    }
  }

  TEMPER_DEVICE void close() {
    wait_for_copy_groups<0>();
    while (unannounced_ > 0) announce_oldest();
  }

 private:
  // A consumer frees a stage only once it has the next, so more than `stages - 2` would deadlock.
  static constexpr int lag = (Gemm::stages - 1) / 2;

  TEMPER_DEVICE void announce_oldest() {
    publish_lds();
    sync_wave();
    if (threadIdx.x % wave_size == 0) arrive(oldest_.full());
    oldest_.advance();
    --unannounced_;
  }

  SlabRing<Gemm> next_, oldest_;
  int unannounced_ = 0;
};

/// Every thread of the four waves calls this. The first also loads the filter, through TMA.
template <class Works>
TEMPER_DEVICE void produce_from_planes(Works schedule, const ConvView& view, const Gemm::SlabA& filter) {
  constexpr uint32 strip_bytes = Gemm::SlabA::strip_bytes;
  const Planes source(view, cfg::is_backward_weight ? view.problem.b : view.problem.a, view.source_group);
  const Planes gradient(view, view.problem.a, view.group_k);
  const bool leads = threadIdx.x % group_threads == 0;
  RingCopier copier;
  wait_for_previous_kernel();
  while (!schedule.is_done()) {
    const TileWork work = schedule.take();
    const TileOrigin tile = schedule.locate(work);
    copier.fill(work, [&](uint32 slab, int k, uint32 barrier) {
      if (leads) arrive_expecting(barrier, cfg::is_backward_weight ? 0 : Gemm::SlabA::bytes);
      if constexpr (cfg::is_backward_weight) {
        TEMPER_NO_UNROLL
        for (int i = 0; i < cfg::tile_m / 64; ++i)
          gradient.copy_strip(slab + i * strip_bytes, tile.batch, tile.row + 64 * i, k);
      } else if (leads) {
        filter.load(slab, tile.row + (cfg::is_forward ? tile.batch * view.group_k : 0), k,
                    cfg::is_forward ? 0 : tile.batch, barrier);
      }
      TEMPER_NO_UNROLL
      for (int i = 0; i < cfg::tile_n / 64; ++i) {
        const uint32 column = tile.column + 64 * i;
        source.copy_strip(slab + Gemm::SlabA::bytes + i * strip_bytes, tile.batch, cfg::is_backward_weight ? column : k,
                          cfg::is_backward_weight ? k : column);
      }
    });
  }
  copier.close();
}

}  // namespace temper
