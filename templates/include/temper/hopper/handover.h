// Stream-K within one persistent launch. A block that stops short of a tile's last step leaves its sums in the
// workspace, and the block that has the last step adds them in a fixed order. Each wave deals only with its twin,
// through a flag of its own.
#pragma once

#include "temper/hopper/pipeline.h"

namespace temper {

template <class G>
class Handover {
  using Sum = typename G::Sum;
  using Sums = typename G::Sums;

 public:
  /// The flags start at zero.
  TEMPER_DEVICE Handover(Sum* sums, uint32* flags) : sums_(sums), flags_(flags) {}

  TEMPER_DEVICE void give(const Sums& sums) const {
    Sum* const to = sums_of(blockIdx.x);
    TEMPER_UNROLL
    for (int i = 0; i < count; i += 4) {
      const Sum* const from = &sums[i / in_strip][i % in_strip];
      store_global(to + i * wave_size, Vector<Sum, 4>{from[0], from[1], from[2], from[3]});
    }
    sync_wave();
    if (threadIdx.x % wave_size == 0) raise_flag(flags_ + wave_of(blockIdx.x));
  }

  /// Waits only for earlier blocks, which start no later than this one.
  TEMPER_DEVICE void gather(Sums& sums, uint32 first_cluster) const {
    TEMPER_NO_UNROLL
    for (uint32 block = blockIdx.x; block / G::cluster > first_cluster;) {
      block -= G::cluster;
      wait_flag(flags_ + wave_of(block));
      TEMPER_NO_UNROLL
      for (int first = 0; first < count; first += in_round) add_round(sums, sums_of(block), first);
    }
    sync_wave();
  }

 private:
  static constexpr int in_strip = G::tile_n / 2;
  static constexpr int count = G::strips * in_strip;

  // Left to itself, the assembler asks for all sums at once, and spills.
  static constexpr int in_round = lesser(count, G::spare_registers >= 104 ? 64 : G::spare_registers >= 64 ? 32 : 16);

  static TEMPER_DEVICE void add_round(Sums& sums, const Sum* from, int first) {
    Vector<Sum, 4> given[in_round / 4];
    TEMPER_UNROLL
    for (int i = 0; i < in_round; i += 4) {
      given[i / 4] = load<4>(from + (count % in_round == 0 ? first + i : lesser(first + i, count - 4)) * wave_size);
    }
    TEMPER_UNROLL
    for (int each = 0; each < count; each += in_round) {
      if (each != first) continue;  // registers cannot be indexed at run time
      TEMPER_UNROLL
      for (int i = each; i < lesser(each + in_round, count); ++i) {
        Sum& sum = sums[i / in_strip][i % in_strip];
        sum += given[(i - each) / 4][i % 4];
        pin(sum);
      }
    }
  }

  static TEMPER_DEVICE uint32 wave_of(uint32 block) {
    return (block * G::consumers * group_threads + threadIdx.x) / wave_size;
  }

  TEMPER_DEVICE Sum* sums_of(uint32 block) const {
    return sums_ + wave_of(block) * wave_size * count + threadIdx.x % wave_size * 4;
  }

  Sum* sums_;
  uint32* flags_;
};

}  // namespace temper
