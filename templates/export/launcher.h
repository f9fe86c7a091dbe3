#pragma once

#include "plan.h"

namespace temper_export {

/// The problem that the kernel was exported for.
extern const char* const exported_problem;

/// Loads a file of the kernel's code on the current GPU. The problem may be any that the kernel serves.
Plan plan(const std::string& code_path, const std::string& problem = exported_problem);

}  // namespace temper_export
