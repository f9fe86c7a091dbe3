// What the emulator knows of CDNA's LDS: whether a thread has accesses in flight, and which lanes share the banks.
// Part of cdna/regions.h. With TEMPER_TRAP_BANK_CONFLICTS defined, an access with a bank conflict traps.
#pragma once

namespace temper::emulator {

struct LdsAccess {
  const void* address;
  int bytes;
  bool is_write;
  bool conflicts;

  static bool& in_flight() {
    static bool threads[1024];
    return threads[threadIdx.x];
  }

  static void note([[maybe_unused]] const void* address, [[maybe_unused]] int bytes, [[maybe_unused]] bool is_write) {
    in_flight() = true;
#ifdef TEMPER_TRAP_BANK_CONFLICTS
    LdsAccess access = {address, bytes, is_write, false};
    wave_operation(access, __LINE__);
    if (access.conflicts) wait({Wait::trap});
#endif
  }

  /// Lanes that are served in one turn conflict if they want different words of one bank.
  static void combine(LdsAccess* const* lanes) {
    unsigned long long wanted[8][64] = {};  // for each turn and bank
    for (int lane = 0; lane < warpSize; ++lane) {
      if (!lanes[lane]) continue;
      LdsAccess& access = *lanes[lane];
      const auto first = reinterpret_cast<unsigned long long>(access.address);
      for (auto word = first / 4; 4 * word < first + access.bytes; ++word) {
        unsigned long long& taken = wanted[access.turn(lane)][word % access.banks()];
        access.conflicts |= taken != 0 && taken != word;
        taken = word;
      }
    }
  }

  /// Only reads of 8 and 16 bytes use all of gfx950's 64.
  int banks() const { return !is_write && bytes >= 8 ? TEMPER_LDS_BANKS : 32; }

  /// Lanes are served in order, but for reads of 16 bytes. With 32 banks those put lanes 0-3 with 20-23, 4-7 with 16-19
  /// and so on. With 64 they put 0-3, 12-15 and 20-27 together.
  int turn(int lane) const {
    if (is_write || bytes < 16) return lane / (bytes <= 4 ? 32 : 4 * banks() / bytes);
    if (banks() == 64) return lane / 32 * 2 + __builtin_parity(lane % 32 / 4);
    return lane / 32 * 4 + (lane % 16 / 4 ^ lane / 16 % 2);
  }
};

}  // namespace temper::emulator
