// The emulator's side of a header that it shares with the kernels.
#pragma once

#include <cstdint>

#include "../../../templates/include/temper/emulator_interface.h"

namespace temper::emulator {

/// Fills fresh memory and LDS. It is a NaN in fp16, bf16, fp32 and fp64.
constexpr uint8_t poison = 0xFF;

}  // namespace temper::emulator
