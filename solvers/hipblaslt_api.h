// The part of hipBLASLt's binary interface that its plug-in uses, which is the same in ROCm 6 and 7.
// tools/check-rocm-headers compares it with AMD's headers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace temper::solvers {

struct HipblasLtApi {
  using Status = int;
  using Handle = void*;
  using Descriptor = void*;
  using Layout = void*;
  using Preference = void*;
  using Stream = void*;
  using Attribute = int;
  using Operation = int;
  using DataType = int;
  using ComputeType = int;

  struct Algorithm {
    std::array<uint8_t, 16> identity;
    size_t most_workspace;
  };

  struct HeuristicResult {
    Algorithm algo;
    size_t workspaceSize;  // NOLINT(readability-identifier-naming): as in cuBLASLt, whose code it shares
    Status state;
    float waves;
    std::array<int, 4> reserved;
  };

  static constexpr Status success = 0;
  static constexpr Operation as_is = 111, transposed = 112;
  static constexpr DataType fp32 = 0, fp64 = 1, fp16 = 2, int8 = 3, int32 = 10, bf16 = 14, e4m3 = 28, e5m2 = 29,
                            e4m3fnuz = 1000, e5m2fnuz = 1001;
  static constexpr ComputeType compute_fp32 = 2, compute_xf32 = 6, compute_fp64 = 7, compute_int32 = 9;
  static constexpr uint32_t plain = 1, relu = 2, bias = 4, relu_bias = 6, gelu = 32, gelu_bias = 36;
  static constexpr Attribute transpose_a = 0, transpose_b = 1, epilogue = 2, bias_pointer = 3, bias_type = 4,
                             a_scale_pointer = 5, b_scale_pointer = 6;
  static constexpr Attribute batch_count = 0, batch_stride = 1;  // of a layout
  static constexpr Attribute workspace_limit = 1;                // of a preference
  static constexpr int single_gemm = 1;

  // Since ROCm 7.
  static constexpr Attribute a_scale_mode = 31, b_scale_mode = 32;
  static constexpr int32_t scales_for_each_row = 3;

  using Setter = Status(void* object, Attribute attribute, const void* value, size_t bytes);
};

}  // namespace temper::solvers

// Each function's name in the plug-in, its symbol, and its type.
#define TEMPER_HIPBLASLT_FUNCTIONS(EACH)                                                                           \
  EACH(create, hipblasLtCreate, Status(Handle*))                                                                   \
  EACH(get_version, hipblasLtGetVersion, Status(Handle, int*))                                                     \
  EACH(get_revision, hipblasLtGetGitRevision, Status(Handle, char*))                                               \
  EACH(create_descriptor, hipblasLtMatmulDescCreate, Status(Descriptor*, ComputeType, DataType))                   \
  EACH(set_descriptor, hipblasLtMatmulDescSetAttribute, Setter)                                                    \
  EACH(destroy_descriptor, hipblasLtMatmulDescDestroy, Status(Descriptor))                                         \
  EACH(create_layout, hipblasLtMatrixLayoutCreate, Status(Layout*, DataType, uint64_t, uint64_t, int64_t))         \
  EACH(set_layout, hipblasLtMatrixLayoutSetAttribute, Setter)                                                      \
  EACH(destroy_layout, hipblasLtMatrixLayoutDestroy, Status(Layout))                                               \
  EACH(create_preference, hipblasLtMatmulPreferenceCreate, Status(Preference*))                                    \
  EACH(set_preference, hipblasLtMatmulPreferenceSetAttribute, Setter)                                              \
  EACH(destroy_preference, hipblasLtMatmulPreferenceDestroy, Status(Preference))                                   \
  EACH(heuristic, hipblasLtMatmulAlgoGetHeuristic,                                                                 \
       Status(Handle, Descriptor, Layout, Layout, Layout, Layout, Preference, int, HeuristicResult*, int*))        \
  EACH(matmul, hipblasLtMatmul,                                                                                    \
       Status(Handle, Descriptor, const void*, const void*, Layout, const void*, Layout, const void*, const void*, \
              Layout, void*, Layout, const Algorithm*, void*, size_t, Stream))

// The same for the C++ functions of hipblaslt_ext, with each one's mangled name last.
#define TEMPER_HIPBLASLT_EXTENSIONS(EACH)                                                                             \
  EACH(all_algorithms, getAllAlgos,                                                                                   \
       Status(Handle, int, Operation, Operation, DataType, DataType, DataType, DataType, ComputeType,                 \
              std::vector<HeuristicResult>&),                                                                         \
       "_ZN13hipblaslt_ext11getAllAlgosEPvNS_8GemmTypeE18hipblasOperation_tS2_11hipDataTypeS3_S3_S3_"                 \
       "20hipblasComputeType_tRSt6vectorI33_hipblasLtMatmulHeuristicResult_tSaIS6_EE")                                \
  EACH(index_of, getIndexFromAlgo, int(Algorithm&), "_ZN13hipblaslt_ext16getIndexFromAlgoER22_hipblasLtMatmulAlgo_t") \
  EACH(supports, matmulIsAlgoSupported,                                                                               \
       Status(Handle, Descriptor, const void*, Layout, Layout, const void*, Layout, Layout, Algorithm&, size_t&),     \
       "_ZN13hipblaslt_ext21matmulIsAlgoSupportedEPvP27hipblasLtMatmulDescOpaque_tPKv"                                \
       "P29hipblasLtMatrixLayoutOpaque_tS6_S4_S6_S6_R22_hipblasLtMatmulAlgo_tRm")
