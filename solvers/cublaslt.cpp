// NVIDIA's cuBLASLt. The library is opened on first use, so the plug-in loads on a machine that lacks it.
#include <cublasLt.h>
#include <fmt/core.h>

#include "base/shared_library.h"
#include "lt_gemm.h"
#include "vendor_gemm.h"

namespace temper::solvers {
namespace {

SharedLibrary find_cublaslt() {
  return SharedLibrary::find({.variable = "TEMPER_CUBLASLT",
                              .names = {"libcublasLt.so.13", "libcublasLt.so.12"},
                              .folders = cuda_library_folders()});
}

struct CublasLt {
  using Status = cublasStatus_t;
  using Handle = cublasLtHandle_t;
  using Descriptor = cublasLtMatmulDesc_t;
  using Attribute = cublasLtMatmulDescAttributes_t;
  using Layout = cublasLtMatrixLayout_t;
  using Preference = cublasLtMatmulPreference_t;
  using HeuristicResult = cublasLtMatmulHeuristicResult_t;
  using DataType = cudaDataType_t;
  using ComputeType = cublasComputeType_t;
  using Stream = cudaStream_t;

  static constexpr const char* driver = "cuda:";
  static constexpr const char* other_driver = "it needs an NVIDIA GPU";
  static constexpr auto types = std::to_array<std::pair<std::string_view, DataType>>({
      {"fp16", CUDA_R_16F},
      {"bf16", CUDA_R_16BF},
      {"fp32", CUDA_R_32F},
      {"fp64", CUDA_R_64F},
      {"int8", CUDA_R_8I},
      {"int32", CUDA_R_32I},
      {"e4m3", CUDA_R_8F_E4M3},
      {"e5m2", CUDA_R_8F_E5M2},
  });

  static constexpr auto success = CUBLAS_STATUS_SUCCESS;
  static constexpr auto as_is = CUBLAS_OP_N;
  static constexpr auto transposed = CUBLAS_OP_T;
  static constexpr auto compute_fp32 = CUBLAS_COMPUTE_32F;
  static constexpr auto compute_xf32 = CUBLAS_COMPUTE_32F_FAST_TF32;
  static constexpr auto compute_fp64 = CUBLAS_COMPUTE_64F;
  static constexpr auto compute_int32 = CUBLAS_COMPUTE_32I;
  static constexpr auto plain = CUBLASLT_EPILOGUE_DEFAULT;
  static constexpr auto relu = CUBLASLT_EPILOGUE_RELU;
  static constexpr auto bias = CUBLASLT_EPILOGUE_BIAS;
  static constexpr auto relu_bias = CUBLASLT_EPILOGUE_RELU_BIAS;
  static constexpr auto gelu = CUBLASLT_EPILOGUE_GELU;
  static constexpr auto gelu_bias = CUBLASLT_EPILOGUE_GELU_BIAS;
  static constexpr auto transpose_a = CUBLASLT_MATMUL_DESC_TRANSA;
  static constexpr auto transpose_b = CUBLASLT_MATMUL_DESC_TRANSB;
  static constexpr auto epilogue = CUBLASLT_MATMUL_DESC_EPILOGUE;
  static constexpr auto bias_type = CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE;
  static constexpr auto bias_pointer = CUBLASLT_MATMUL_DESC_BIAS_POINTER;
  static constexpr auto a_scale_pointer = CUBLASLT_MATMUL_DESC_A_SCALE_POINTER;
  static constexpr auto b_scale_pointer = CUBLASLT_MATMUL_DESC_B_SCALE_POINTER;
  static constexpr auto batch_count = CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT;
  static constexpr auto batch_stride = CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET;
  static constexpr auto workspace_limit = CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES;

  static const CublasLt& get() {
    static const CublasLt lt;
    return lt;
  }

  template <class Function>
  Function* bound(const char* name) const {
    Function* function = nullptr;
    library.bind(function, name);
    return function;
  }

  SharedLibrary library = find_cublaslt();

#define TEMPER_BIND(member, function) decltype(&function) member = bound<decltype(function)>(#function)  // NOLINT
  TEMPER_BIND(get_version, cublasLtGetVersion);
  TEMPER_BIND(status_name, cublasLtGetStatusName);
  TEMPER_BIND(create, cublasLtCreate);
  TEMPER_BIND(create_descriptor, cublasLtMatmulDescCreate);
  TEMPER_BIND(set_descriptor, cublasLtMatmulDescSetAttribute);
  TEMPER_BIND(destroy_descriptor, cublasLtMatmulDescDestroy);
  TEMPER_BIND(create_layout, cublasLtMatrixLayoutCreate);
  TEMPER_BIND(set_layout, cublasLtMatrixLayoutSetAttribute);
  TEMPER_BIND(destroy_layout, cublasLtMatrixLayoutDestroy);
  TEMPER_BIND(create_preference, cublasLtMatmulPreferenceCreate);
  TEMPER_BIND(set_preference, cublasLtMatmulPreferenceSetAttribute);
  TEMPER_BIND(destroy_preference, cublasLtMatmulPreferenceDestroy);
  TEMPER_BIND(heuristic, cublasLtMatmulAlgoGetHeuristic);
  TEMPER_BIND(get_setting, cublasLtMatmulAlgoConfigGetAttribute);
  TEMPER_BIND(matmul, cublasLtMatmul);
#undef TEMPER_BIND

  std::string version() const {
    const size_t number = get_version();
    return fmt::format("cuBLASLt {}.{}.{}", number / 10'000, number / 100 % 100, number % 100);
  }

  static bool wants_own_handle(Stream /*stream*/) { return false; }

  /// Beside an fp8 d, it takes only a 16-bit c.
  static std::string_view unread_c_type(std::string_view d) { return d.starts_with('e') ? "bf16" : d; }

  bool scale_by_rows(Handle /*handle*/, [[maybe_unused]] Descriptor descriptor, [[maybe_unused]] bool is_of_a) const {
#if CUBLAS_VERSION >= 120900
    const int32_t mode = CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
    const Attribute attribute = is_of_a ? CUBLASLT_MATMUL_DESC_A_SCALE_MODE : CUBLASLT_MATMUL_DESC_B_SCALE_MODE;
    return set_descriptor(descriptor, attribute, &mode, sizeof mode) == success;
#else
    return false;
#endif
  }

  /// Some schemes add the parts of a split k in the output's type, which loses the precision that was promised.
  Status keep_precision(Preference preference, const ProblemView& problem) const {
    const std::string_view out = problem.text("out_dtype");
    const bool is_wide = out == "fp32" || out == "fp64" || out == "int32";
    const uint32_t schemes = is_wide ? CUBLASLT_REDUCTION_SCHEME_MASK : CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE;
    return set_preference(preference, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, &schemes, sizeof schemes);
  }

  /// Its settings identify an algorithm, where its rank would name another in the next release.
  std::string describe(const cublasLtMatmulAlgo_t& algorithm) const {
    const auto read = [&]<class Value>(cublasLtMatmulAlgoConfigAttributes_t setting, Value value) {
      size_t written = 0;
      require(get_setting(&algorithm, setting, &value, sizeof value, &written) == success,
              "cannot read an algorithm's settings");
      return value;
    };
    return fmt::format(
        "algorithm={} tile={} stages={} inner={} cluster={} split_k={} reduction={} swizzle={} option={}",
        read(CUBLASLT_ALGO_CONFIG_ID, int32_t{}), read(CUBLASLT_ALGO_CONFIG_TILE_ID, uint32_t{}),
        read(CUBLASLT_ALGO_CONFIG_STAGES_ID, uint32_t{}), read(CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID, uint16_t{}),
        read(CUBLASLT_ALGO_CONFIG_CLUSTER_SHAPE_ID, uint16_t{}), read(CUBLASLT_ALGO_CONFIG_SPLITK_NUM, int32_t{}),
        read(CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME, uint32_t{}), read(CUBLASLT_ALGO_CONFIG_CTA_SWIZZLING, uint32_t{}),
        read(CUBLASLT_ALGO_CONFIG_CUSTOM_OPTION, uint32_t{}));
  }

  Catalogue<HeuristicResult> catalogue(const LtProduct<CublasLt>& /*product*/, const ProblemView& /*problem*/,
                                       const std::vector<HeuristicResult>& suggested) const {
    Catalogue<HeuristicResult> all{.algorithms = suggested};
    for (const HeuristicResult& result : suggested) all.names.push_back(describe(result.algo));
    return all;
  }
};

constexpr temper_solver cublaslt = make_solver<LtGemm<CublasLt>>("cublaslt", TEMPER_SOLVER_VENDOR);

}  // namespace
}  // namespace temper::solvers

const temper_solver* const* temper_solvers(int interface_version) {
  return temper::solvers::list_solvers<temper::solvers::cublaslt>(interface_version);
}
