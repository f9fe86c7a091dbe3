// AMD's loads from global memory to LDS. The emulator keeps those in flight. Part of buffer.h.
#pragma once

namespace temper::emulator {

/// What the instruction takes from scalar registers.
struct LdsLoadScalars {
  const void* lds;
  uint32 offset;

  static void combine(LdsLoadScalars* const* lanes) {
    const LdsLoadScalars* first = nullptr;
    for (int lane = 0; lane < wave_size; ++lane) {
      if (!first) first = lanes[lane];
      if (lanes[lane] && (lanes[lane]->lds != first->lds || lanes[lane]->offset != first->offset)) __builtin_trap();
    }
  }
};

inline void start_lds_load(Raw<16>* lds, uint32 shared_offset, const Raw<16>& words) {
  LdsLoadScalars scalars = {lds, shared_offset};
  wave_operation(scalars, __LINE__);
  LdsLoad load = {lds + context.lane, {words[0], words[1], words[2], words[3]}};
  wait({Wait::lds_load, 0, nullptr, &load});
}

inline void land_lds_loads(unsigned pending) {
  wait({Wait::landing, 0, nullptr, &pending});
  sync_wave();
}

}  // namespace temper::emulator
