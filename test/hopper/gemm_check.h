#pragma once

#include <string>

#include "model.h"

namespace temper::hopper {

struct CheckOptions {
  unsigned seed = 0;
  bool is_crowded = false;
  bool is_in_place = false;  // d is c
};

/// Runs a GEMM on the model, with pointers no better aligned than its plan demands and NaN in all padding. Returns
/// the model's complaint, or else the first difference from a plain product in double precision, or else nothing.
std::string check_gemm(const Module& module, const Binding& binding, const CheckOptions& options);

}  // namespace temper::hopper
