#pragma once

#include <string>

#include "model.h"

namespace temper::hopper {

/// Runs attention on the model. Returns the model's complaint, or else the first difference from a plain softmax in
/// double precision, or else nothing. Packed sequences get random lengths.
std::string check_attention(const Module& module, const Binding& binding, unsigned seed);

}  // namespace temper::hopper
