// Parts of CDNA's main loop by themselves: the emulator's checks of its regions, and its order of k.
#include <cstdint>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/error.h"
#include "device/emu_fixture.h"

namespace temper {
namespace {

using testing::ElementsAre;

constexpr const char* source = R"(
  #define TEMPER_TRAP_BANK_CONFLICTS
  #include "temper/cdna/matrix_source.h"
  using namespace temper;

  extern "C" __global__ void run(int pitch, int waits) {
    cdna::wait_for_lds();
    cdna::read_lds<16>(dynamic_lds() + threadIdx.x % 16 * pitch + threadIdx.x / 16 * 16);
    if (waits) cdna::wait_for_lds();
    cdna::bare_barrier();
  }

  extern "C" __global__ void order(uint32 length, uint32 stagger, uint32* places) {
    const cdna::KOrder<64> order(length, stagger);
    for (uint32 step = 0; step < order.steps(); ++step) places[step] = order.place(step);
  })";

TEST(CdnaRegions, TrapOnAMissingWaitAndOnABankConflict) {
  EmulatedKernels kernels("gfx942", source, {"run"});
  const LaunchShape wave = {.grid = {1, 1, 1}, .block = {64, 1, 1}, .lds_bytes = 4096};
  EXPECT_NO_THROW(kernels.launch("run", wave, 160, 1));
  EXPECT_THROW(kernels.launch("run", wave, 160, 0), DeviceFault);
  // Lines of 128 bytes conflict four ways, and with 16 bytes of padding two ways.
  EXPECT_THROW(kernels.launch("run", wave, 128, 1), DeviceFault);
  EXPECT_THROW(kernels.launch("run", wave, 144, 1), DeviceFault);
}

TEST(CdnaKOrder, TakesTheRaggedStepFirstAndThenWrapsAround) {
  EmulatedKernels kernels("gfx942", source, {"order"});
  const auto places = kernels.buffer<uint32_t>(5);
  const auto order = [&](uint32_t stagger) {
    kernels.launch("order", {.grid = {1, 1, 1}, .block = {1, 1, 1}}, uint32_t{300}, stagger, places.data());
    return places;
  };
  EXPECT_THAT(order(0), ElementsAre(4, 0, 1, 2, 3));
  EXPECT_THAT(order(2), ElementsAre(4, 2, 3, 0, 1));
  EXPECT_THAT(order(7), ElementsAre(4, 3, 0, 1, 2));
}

}  // namespace
}  // namespace temper
