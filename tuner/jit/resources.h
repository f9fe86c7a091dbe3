// What the compilers say about the kernels that they made.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "jit/compiler.h"

namespace temper {

/// These read the metadata note of an AMD code object, and throw Error if the bytes are not one.
Json metadata_in_code_object(std::string_view code);
std::vector<KernelResources> resources_in_code_object(std::string_view code);

/// From the output of ptxas -v.
std::vector<KernelResources> resources_in_ptxas_log(std::string_view log);

/// The first warning that wgmma was serialised or setmaxnreg ignored; empty if there is none.
std::string slowdown_in_ptxas_log(std::string_view log);

/// Those of the named kernels, in their order. Throws CompileError if one is missing.
std::vector<KernelResources> select_resources(const std::vector<KernelResources>& all,
                                              const std::vector<std::string>& kernels);

}  // namespace temper
