// The constants of a template's model of time. They are its first derived values, so whatever evaluates a template
// needs to know nothing of them.
#pragma once

#include <span>
#include <string>

#include "core/template.h"
#include "space/architecture.h"

namespace temper {

std::span<const DerivedValue> model_constants(const Template& tmpl);

/// Gives constants new values on the devices for which the expression `devices` holds. Throws InputError, at `origin`,
/// for a name that is no constant of the template.
void set_constants(Template& tmpl, const std::string& devices, const Constants& values, const Location& origin);

/// Sets those that templates/architectures/ has for a built-in template, under its name or else under `all`.
void set_constants(Template& tmpl, std::span<const Architecture> architectures);

}  // namespace temper
