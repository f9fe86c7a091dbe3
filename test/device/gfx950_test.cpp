// The emulator's models of the instructions that gfx950 adds, but for its matrix instructions.
#include <numeric>

#include <gmock/gmock.h>

#include "device/emu_fixture.h"

namespace temper {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::ElementsAreArray;

constexpr LaunchShape one_wave = {.grid = {1, 1, 1}, .block = {64, 1, 1}, .lds_bytes = 160 << 10};
constexpr uint32_t poison = 0xFFFFFFFF;

EmulatedKernels& kernels() {
  static EmulatedKernels compiled("gfx950", R"(
    #include "temper/buffer.h"
    #include "temper/transposed_read.h"
    #include "temper/wave.h"
    using namespace temper;

    // Two loads, in which the lanes take the pieces backwards, to the end of LDS. It is copied out after each wait.
    extern "C" __global__ void load_twice(const uint32* from, uint32 bytes, uint32* seen) {
      uint32* lds = reinterpret_cast<uint32*>(dynamic_lds() + (158 << 10));
      const auto copy_out = [&](int turn) { store(seen + 512 * turn + 8 * threadIdx.x, temper::load<8>(lds + 8 * threadIdx.x)); };
      store(lds + 8 * threadIdx.x, Vector<uint32, 8>{});
      const Buffer buffer(from, bytes);
      buffer.load_to_lds(lds, 16 * (63 - threadIdx.x));
      buffer.load_to_lds(lds + 256, threadIdx.x == 1 ? Buffer::outside : 16 * threadIdx.x, 1024);
      wait_for_lds_loads<2>();
      copy_out(0);
      sync_wave();
      wait_for_lds_loads<1>();
      copy_out(1);
      sync_wave();
      wait_for_lds_loads<0>();
      copy_out(2);
    }

    template <class T>
    void transpose(const T* from, T* to) {
      store(to + 8 / sizeof(T) * threadIdx.x, bit_cast<Vector<T, 8 / sizeof(T)>>(read_transposed(from + 8 / sizeof(T) * threadIdx.x)));
    }
    extern "C" __global__ void transpose_halves(const uint16* from, uint16* to) { transpose(from, to); }
    extern "C" __global__ void transpose_bytes(const uint8* from, uint8* to) { transpose(from, to); }

    extern "C" __global__ void swap(uint32* seen) {
      uint32* own = seen + 5 * threadIdx.x;
      own[0] = own[2] = threadIdx.x;
      own[1] = own[3] = threadIdx.x + 100;
      swap_lanes<16>(own[0], own[1]);
      swap_lanes<32>(own[2], own[3]);
      own[4] = across_lanes<8, 64>(threadIdx.x, [](float a, float b) { return a + b; });
    })",
                                  {"load_twice", "transpose_halves", "transpose_bytes", "swap"});
  return compiled;
}

TEST(Gfx950, ALoadToLdsLandsOnlyWhenItIsWaitedFor) {
  const auto from = kernels().buffer<uint32_t>(512);
  std::iota(from.begin(), from.end(), 0);
  const auto seen = kernels().buffer<uint32_t>(size_t{3} * 512);
  kernels().launch("load_twice", one_wave, from.data(), uint32_t{1024 + 40}, seen.data());

  EXPECT_THAT(seen.first(512), Each(poison));
  EXPECT_THAT(seen.subspan(512, 8), ElementsAre(252, 253, 254, 255, 248, 249, 250, 251));
  EXPECT_THAT(seen.subspan(768, 256), Each(poison));
  EXPECT_THAT(seen.subspan(1024, 256), ElementsAreArray(seen.subspan(512, 256)));
  // Lane 1 is outside, and the buffer ends in the middle of lane 2's piece.
  EXPECT_THAT(seen.subspan(1280, 10), ElementsAre(256, 257, 258, 259, 0, 0, 0, 0, 264, 265));
  EXPECT_THAT(seen.subspan(1290), Each(0));
}

template <class T>
void expect_columns(const std::string& kernel) {
  constexpr size_t rows = 8 / sizeof(T);
  const auto from = kernels().buffer<T>(64 * rows);
  const auto to = kernels().buffer<T>(64 * rows);
  for (size_t i = 0; i < from.size(); ++i) from[i] = i % 251;
  kernels().launch(kernel, one_wave, from.data(), to.data());
  for (size_t i = 0; i < to.size(); ++i) {
    const size_t lane = i / rows;
    ASSERT_EQ(to[i], from[((lane / 16 * rows + i % rows) * 16) + (lane % 16)]) << kernel << ", lane " << lane;
  }
}

TEST(Gfx950, ATransposingReadGivesEachLaneAColumn) {
  expect_columns<uint16_t>("transpose_halves");
  expect_columns<uint8_t>("transpose_bytes");
}

TEST(Gfx950, LanesSwapAcrossSixteenAndThirtyTwo) {
  const auto seen = kernels().buffer<uint32_t>(size_t{5} * 64);
  kernels().launch("swap", one_wave, seen.data());
  const auto lane = [&](size_t number) { return seen.subspan(5 * number, 5); };
  EXPECT_THAT(lane(3), ElementsAre(3, 19, 3, 35, 248));
  EXPECT_THAT(lane(19), ElementsAre(103, 119, 19, 51, 248));
  EXPECT_THAT(lane(36), ElementsAre(36, 52, 104, 136, 256));
}

}  // namespace
}  // namespace temper
