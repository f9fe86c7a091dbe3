// The numbers and layouts here are those of cuda.h, which the build does without.
#include "device/gpu/cuda_extras.h"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace temper::gpu {
namespace {

constexpr int max_dynamic_lds_attribute = 8;        // CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
constexpr int non_portable_cluster_attribute = 14;  // CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED
constexpr int largest_portable_cluster = 8;

/// CUlaunchAttribute.
struct LaunchAttribute {
  enum class Id : uint32_t { cluster_dimension = 4, programmatic_stream_serialization = 6 };

  Id id;
  alignas(8) std::array<uint32_t, 16> value;
};
static_assert(sizeof(LaunchAttribute) == 72);

using Dimensions = std::array<uint32_t, 3>;

Dimensions narrow(const Extent3& extent) {
  Dimensions result{};
  std::ranges::copy(extent, result.begin());
  return result;
}

/// CUtensorMapDataType. A copy needs only the size, but a reduction needs the type.
int tensor_map_type(const NumberType& type) {
  if (type.bytes == 1) return 0;
  if (type.name == "int32") return 3;
  if (type.name == "fp16") return 6;
  if (type.name == "fp32") return 7;
  if (type.name == "fp64") return 8;
  if (type.name == "bf16") return 9;
  throw DeviceError(fmt::format("a tensor map cannot hold {}", type.name));
}

/// CUtensorMapSwizzle: 0, 32, 64 and 128 bytes are 0 to 3.
int tensor_map_swizzle(int64_t bytes) {
  constexpr std::array<int64_t, 4> widths = {0, 32, 64, 128};
  const auto* found = std::ranges::find(widths, bytes);
  if (found == widths.end()) throw DeviceError(fmt::format("a swizzle is 0, 32, 64 or 128 bytes, not {}", bytes));
  return static_cast<int>(found - widths.begin());
}

/// CUtensorMapL2promotion. Fetching 256 bytes brings the next box's half of the line, if the rows are that long.
int tensor_map_l2_promotion(int64_t row_bytes) {
  constexpr int promote_128_bytes = 2;
  constexpr int promote_256_bytes = 3;
  return row_bytes >= 256 ? promote_256_bytes : promote_128_bytes;
}

constexpr size_t max_rank = 5;

void require_well_formed(const TensorMapShape& shape) {
  const size_t rank = shape.extents.size();
  if (rank == 0 || rank > max_rank || shape.strides.size() != rank - 1 ||
      shape.box.size() != (shape.im2col ? 2 : rank)) {
    throw DeviceError(
        "a tensor map needs 1 to 5 extents, a side for each axis of its box, and a stride for each "
        "extent but the first");
  }
  if (!shape.im2col) return;
  const auto& [lower, upper, steps] = *shape.im2col;
  if (lower.size() + 2 != rank || upper.size() + 2 != rank || steps.size() + 2 != rank) {
    throw DeviceError("im2col needs two corners and a step for each axis between channels and images");
  }
}

template <class Number>
std::array<Number, max_rank> per_axis(const std::vector<int64_t>& values) {
  std::array<Number, max_rank> result{};
  std::ranges::copy(values, result.begin());
  return result;
}

std::string describe(const TensorMapShape& shape, void* address) {
  std::string text = fmt::format("{} at {} with extents [{}], strides [{}], box [{}] and swizzle {}", shape.type->name,
                                 address, fmt::join(shape.extents, ", "), fmt::join(shape.strides, ", "),
                                 fmt::join(shape.box, ", "), shape.swizzle_bytes);
  if (const std::optional<PixelWalk>& walk = shape.im2col) {
    text += fmt::format(", for im2col with corners [{}] and [{}] and steps [{}]", fmt::join(walk->lower, ", "),
                        fmt::join(walk->upper, ", "), fmt::join(walk->steps, ", "));
  }
  return text;
}

}  // namespace

/// CUlaunchConfig, followed by the attributes that it points to.
class CudaExtras::LaunchConfig {
 public:
  LaunchConfig(const LaunchShape& shape, hipStream_t stream)
      : grid_(narrow(shape.grid)), block_(narrow(shape.block)), lds_bytes_(shape.lds_bytes), stream_(stream) {
    using enum LaunchAttribute::Id;
    attributes_ = storage_.data();
    const auto [x, y, z] = narrow(shape.cluster);
    if (x * y * z > 1) storage_[attribute_count_++] = {cluster_dimension, {x, y, z}};
    // Stream capture turns this one into a programmatic edge between the two kernels' nodes.
    if (shape.dependent) storage_[attribute_count_++] = {programmatic_stream_serialization, {1}};
  }
  LaunchConfig(const LaunchConfig&) = delete;
  LaunchConfig& operator=(const LaunchConfig&) = delete;

 private:
  [[maybe_unused]] Dimensions grid_;
  [[maybe_unused]] Dimensions block_;
  [[maybe_unused]] uint32_t lds_bytes_;
  [[maybe_unused]] hipStream_t stream_;
  LaunchAttribute* attributes_ = nullptr;
  uint32_t attribute_count_ = 0;
  std::array<LaunchAttribute, 2> storage_{};
};

CudaExtras::CudaExtras(const Driver& driver) : driver_(driver) {
  const SharedLibrary& cuda = driver.library();
  cuda.bind(set_attribute_, "cuFuncSetAttribute");
  cuda.bind(cluster_occupancy_, "cuOccupancyMaxActiveClusters");
  cuda.bind(launch_, "cuLaunchKernelEx");
  cuda.bind(encode_tiled_, "cuTensorMapEncodeTiled");
  cuda.bind(encode_im2col_, "cuTensorMapEncodeIm2col");
}

void CudaExtras::allow_lds(hipFunction_t function, int64_t bytes) const {
  driver_.check(set_attribute_(function, max_dynamic_lds_attribute, static_cast<int>(bytes)),
                fmt::format("allow {} bytes of dynamic LDS", bytes));
}

int64_t CudaExtras::allow_clusters(hipFunction_t function, const LaunchShape& shape) const {
  const std::string action = fmt::format("use clusters of {} blocks", fmt::join(shape.cluster, "x"));
  if (volume(shape.cluster) > largest_portable_cluster) {
    driver_.check(set_attribute_(function, non_portable_cluster_attribute, 1), action);
  }
  const LaunchConfig one_cluster(
      {.grid = shape.cluster, .block = shape.block, .cluster = shape.cluster, .lds_bytes = shape.lds_bytes}, nullptr);
  int clusters = 0;
  driver_.check(cluster_occupancy_(&clusters, function, &one_cluster), action);
  return clusters;
}

void CudaExtras::launch(hipFunction_t function, const LaunchShape& shape, void** arguments, hipStream_t stream) const {
  const LaunchConfig config(shape, stream);
  driver_.check(launch_(&config, function, arguments, nullptr), "launch a kernel");
}

void CudaExtras::encode(void* map, const TensorMapShape& shape, void* address) const {
  require_well_formed(shape);
  const auto rank = static_cast<uint32_t>(shape.extents.size());
  const int type = tensor_map_type(*shape.type);
  const int swizzle = tensor_map_swizzle(shape.swizzle_bytes);
  const int promotion = tensor_map_l2_promotion(shape.extents[0] * shape.type->bytes);
  const auto extents = per_axis<uint64_t>(shape.extents);
  const auto box = per_axis<uint32_t>(shape.box);
  auto stride_bytes = per_axis<uint64_t>(shape.strides);
  for (uint64_t& stride : stride_bytes) stride *= shape.type->bytes;
  std::array<uint32_t, max_rank> steps = {1, 1, 1, 1, 1};

  constexpr int no_interleave = 0;
  constexpr int fill_with_zeros = 0;
  alignas(128) std::array<std::byte, tensor_map_bytes> encoded{};
  hipError_t status = hipSuccess;
  if (const std::optional<PixelWalk>& walk = shape.im2col) {
    std::ranges::copy(walk->steps, steps.begin() + 1);
    status = encode_im2col_(encoded.data(), type, rank, address, extents.data(), stride_bytes.data(),
                            per_axis<int>(walk->lower).data(), per_axis<int>(walk->upper).data(), box[0], box[1],
                            steps.data(), no_interleave, swizzle, promotion, fill_with_zeros);
  } else {
    status = encode_tiled_(encoded.data(), type, rank, address, extents.data(), stride_bytes.data(), box.data(),
                           steps.data(), no_interleave, swizzle, promotion, fill_with_zeros);
  }
  if (status != hipSuccess) driver_.check(status, "encode a tensor map of " + describe(shape, address));
  std::memcpy(map, encoded.data(), encoded.size());
}

}  // namespace temper::gpu
