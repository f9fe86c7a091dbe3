#pragma once

#include <string>

#include "model.h"

namespace temper::hopper {

/// Runs the binding's convolution on the model, with small integers, and holds it against the definition. Returns the
/// first fault, or an empty text. Of the activations, it knows only relu.
std::string check_conv(const Module& module, const Binding& binding, unsigned seed, bool is_crowded);

}  // namespace temper::hopper
