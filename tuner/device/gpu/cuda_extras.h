// What NVIDIA's driver has and HIP lacks: launch attributes, clusters and tensor maps.
#pragma once

#include "device/gpu/driver.h"

namespace temper::gpu {

/// The parts of Driver's interface that have the same names, for CUDA.
class CudaExtras {
 public:
  explicit CudaExtras(const Driver& driver);

  void allow_lds(hipFunction_t function, int64_t bytes) const;
  int64_t allow_clusters(hipFunction_t function, const LaunchShape& shape) const;
  void launch(hipFunction_t function, const LaunchShape& shape, void** arguments, hipStream_t stream) const;
  void encode(void* map, const TensorMapShape& shape, void* address) const;

 private:
  class LaunchConfig;

  const Driver& driver_;
  hipError_t (*set_attribute_)(hipFunction_t, int attribute, int value) = nullptr;
  hipError_t (*cluster_occupancy_)(int* clusters, hipFunction_t, const LaunchConfig*) = nullptr;
  hipError_t (*launch_)(const LaunchConfig*, hipFunction_t, void** arguments, void** extra) = nullptr;
  hipError_t (*encode_tiled_)(void* map, int type, uint32_t rank, void* address, const uint64_t* extents,
                              const uint64_t* stride_bytes, const uint32_t* box, const uint32_t* steps, int interleave,
                              int swizzle, int l2_promotion, int fill) = nullptr;
  hipError_t (*encode_im2col_)(void* map, int type, uint32_t rank, void* address, const uint64_t* extents,
                               const uint64_t* stride_bytes, const int* lower, const int* upper, uint32_t channels,
                               uint32_t pixels, const uint32_t* steps, int interleave, int swizzle, int l2_promotion,
                               int fill) = nullptr;
};

}  // namespace temper::gpu
