// Which tiles, and which steps of their k, a persistent block works on. The blocks of a cluster take a patch of
// neighbouring tiles together, and each thread of them works out the same sequence for itself.
#pragma once

#include "temper/stream_k_shares.h"
#include "temper/tile_order.h"

namespace temper {

struct TileWork {
  uint32 patch;
  uint32 split;
  uint32 first, end;  // steps of k

  TEMPER_DEVICE uint32 steps() const { return end - first; }
};

/// Where a block's tile starts. At a ragged edge of a patch, that may be outside the output.
struct TileOrigin {
  int row, column, batch;
};

/// Where share `index` starts, when `total` is dealt as evenly as can be.
TEMPER_DEVICE uint32 share_start(uint32 total, uint32 shares, uint32 index) {
  return total / shares * index + lesser(index, total % shares);
}

template <class G>
class TileSchedule {
 public:
  /// `problem` has a GEMM's m, n, k and batch.
  template <class Sizes>
  TEMPER_DEVICE TileSchedule(const Sizes& problem, uint32 splits, uint32 band)
      : patches_m_(cdiv(uint32(problem.m), patch_m)),
        patches_n_(cdiv(uint32(problem.n), patch_n)),
        patches_(patches_m_ * patches_n_ * uint32(problem.batch)),
        steps_(cdiv(uint32(problem.k), uint32(G::step_k))),
        splits_(G::is_split ? splits : 1),
        band_(cdiv(band, uint32(G::cluster_m))),
        dealt_(patches_ * splits_),
        next_(G::cluster_index()) {
    if constexpr (G::stream_k) {
      // A full round is streamed with the ragged one, so that a share is long and a patch has few sharers.
      const uint32 ragged = patches_ % G::cluster_count();
      if (ragged != 0) dealt_ -= lesser(patches_, ragged + G::cluster_count());
      share_ = cdiv((patches_ - dealt_) * steps_, G::cluster_count());
      streamed_ = shares().share_job(G::cluster_index(), patches_);
    }
  }

  TEMPER_DEVICE bool is_done() const { return next_ >= dealt_ && streamed_.is_done(); }

  TEMPER_DEVICE TileWork take() {
    if (G::stream_k && next_ >= dealt_) {
      const TilePart part = streamed_.take(steps_);
      return {part.tile, 0, part.first, part.end};
    }
    const uint32 index = next_;
    next_ += G::cluster_count();
    if constexpr (!G::is_split) return {index, 0, 0, steps_};
    const uint32 split = index / patches_;
    return {index % patches_, split, share_start(steps_, splits_, split), share_start(steps_, splits_, split + 1)};
  }

  TEMPER_DEVICE TileOrigin locate(const TileWork& work) const {
    const uint32 in_batch = patches_m_ * patches_n_;
    const TileIndex patch = banded_tile(work.patch % in_batch, patches_m_, patches_n_, band_);
    return {int(patch.m * patch_m + G::rank_m() * G::tile_m), int(patch.n * patch_n + G::rank_n() * G::tile_n),
            int(work.patch / in_batch)};
  }

  /// In Stream-K, whether a later cluster has the rest of the work's k.
  TEMPER_DEVICE bool is_continued(const TileWork& work) const { return work.end < steps_; }

  /// In Stream-K, the cluster that began the work's patch.
  TEMPER_DEVICE uint32 first_sharer(const TileWork& work) const {
    return work.first > 0 ? shares().first_share(work.patch - dealt_) : G::cluster_index();
  }

 private:
  static constexpr uint32 patch_m = G::tile_m * G::cluster_m;
  static constexpr uint32 patch_n = G::tile_n * G::cluster_n;

  TEMPER_DEVICE StreamKShares shares() const { return {steps_, dealt_, share_}; }

  uint32 patches_m_, patches_n_, patches_;
  uint32 steps_, splits_, band_;
  uint32 dealt_;  // the works that are dealt to the clusters in turn
  uint32 next_;
  uint32 share_ = 0;
  StreamKJob streamed_;
};

}  // namespace temper
