// GEMM calls as rocBLAS and hipBLASLt log them. Each reader throws Unsupported or InputError for a call that it skips.
#pragma once

#include "interop/import/call_arguments.h"

namespace temper::import {

/// Each starts at the program's name.
Reading read_rocblas_bench(std::string_view command);
Reading read_hipblaslt_bench(std::string_view command);

/// Starts within the braces of "- {rocblas_function: ...}" or "- {function: matmul, ...}".
Reading read_profile_line(std::string_view line);

/// A row of either library's tuning results.
Reading read_blas_row(CallArguments& arguments);

}  // namespace temper::import
