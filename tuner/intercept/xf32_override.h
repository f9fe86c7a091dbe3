#pragma once

#include <cstdlib>

#include "intercept/gemm.h"

namespace temper::intercept {

/// With this variable, NVIDIA's libraries pay no heed to what a call says of TF32.
inline bool has_overridden_precision(const Gemm& gemm) {
  static const bool is_set = std::getenv("NVIDIA_TF32_OVERRIDE") != nullptr;
  return is_set && gemm.a.type == Name::fp32;
}

}  // namespace temper::intercept
