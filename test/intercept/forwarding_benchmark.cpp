// The host time of a call that the vendor keeps. Run it alone and under `temper run`: the difference is Temper's, but
// for one question to the stand-in driver, which is slow, and so is timed too.
#include <benchmark/benchmark.h>

#include "intercept/call.h"

namespace blas_program {
namespace {

void forward(benchmark::State& state, const std::string& function) {
  Call call(function + ",m=1,n=1,k=1");
  const std::function<int()> issue = prepare(call).issue;
  issue();  // the first call makes the choice
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(issue());
}

void ask_driver(benchmark::State& state, const char* variable, const char* function) {
  const auto ask = driver_function<int, void*>(variable, function);
  int64_t answer = 0;
  for ([[maybe_unused]] auto each : state) benchmark::DoNotOptimize(ask(&answer));
}

BENCHMARK_CAPTURE(forward, rocblas, "rocblas_gemm_strided_batched_ex");
BENCHMARK_CAPTURE(forward, hipblaslt_with_its_descriptors, "hipblasLtMatmul");
BENCHMARK_CAPTURE(ask_driver, hip, "TEMPER_HIP", "hipGetDevice");
#ifdef HAS_CUBLAS
BENCHMARK_CAPTURE(forward, cublas, "cublasGemmEx");
BENCHMARK_CAPTURE(forward, cublaslt, "cublasLtMatmul");
BENCHMARK_CAPTURE(ask_driver, cuda, "TEMPER_CUDA", "cuCtxGetCurrent");
#endif

}  // namespace
}  // namespace blas_program
