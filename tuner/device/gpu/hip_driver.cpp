// AMD's side of the driver: libamdhip64 5, 6 or 7, whichever of their headers built this file.
#include <array>
#include <cstddef>
#include <limits>

#include <fmt/core.h>
#include <unistd.h>

#include "device/gpu/driver.h"

namespace temper::gpu {
namespace {

/// HIP 5's hipDeviceProp_t. HIP 6 gave the name to another layout, and keeps this one, frozen, as hipDeviceProp_tR0000.
struct Properties {
  std::array<char, 256> name;
  size_t memory_bytes;
  std::array<std::byte, 72> limits_and_clocks;
  int compute_units;
  int l2_bytes;
  std::array<std::byte, 52> features_and_bus;
  std::array<char, 256> arch;  // "gfx942:sramecc+:xnack-"
  std::array<std::byte, 140> remainder;
};

#if HIP_VERSION_MAJOR < 6
static_assert(sizeof(Properties) == sizeof(hipDeviceProp_t));
static_assert(offsetof(Properties, compute_units) == offsetof(hipDeviceProp_t, multiProcessorCount));
static_assert(offsetof(Properties, arch) == offsetof(hipDeviceProp_t, gcnArchName));
#endif

std::string_view advice_without_gpu() {
  if (access("/dev/kfd", F_OK) != 0) return "/dev/kfd is missing, so the amdgpu driver is not loaded or not passed in";
  if (access("/dev/kfd", R_OK | W_OK) != 0) return "/dev/kfd is not writable: join the group 'render'";
  return "check HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES, and that this ROCm supports the card";
}

class HipDriver final : public Driver {
 public:
  explicit HipDriver(const SharedLibrary& hip) : Driver(hip, Vendor::amd) {
    hip.bind(get_error_name_, "hipGetErrorName");
    hip.bind(get_device_, "hipGetDevice");
    hip.bind(set_device_, "hipSetDevice");
    hip.bind(launch_, "hipModuleLaunchKernel");
    hip.bind(get_properties_,
             hip.has("hipGetDevicePropertiesR0000") ? "hipGetDevicePropertiesR0000" : "hipGetDeviceProperties");
    decltype(&hipRuntimeGetVersion) get_version = nullptr;
    hip.bind(get_version, "hipRuntimeGetVersion");
    check(get_version(&version_), "read HIP's version");
  }

  std::string version() const override {
    return fmt::format("HIP {}.{}.{}", major_version(), version_ / 100'000 % 100, version_ % 100'000);
  }

  int start() const override {
    int count = 0;
    const hipError_t status = api().device_count(&count);
    if (status == hipErrorNoDevice || (status == hipSuccess && count == 0)) {
      throw NoGpu(fmt::format("HIP finds no GPU; {}", advice_without_gpu()));
    }
    check(status, "start HIP");
    return count;
  }

  DeviceInfo describe(int ordinal) const override {
    Properties properties{};
    check(get_properties_(&properties, ordinal), "read the GPU's properties");
    return {.target = Target::parse(properties.arch.data()),
            .compute_units = properties.compute_units,
            .l2_bytes = properties.l2_bytes,
            .memory_bytes = static_cast<int64_t>(properties.memory_bytes),
            .model = properties.name.data()};
  }

  ContextHandle context_for(int ordinal, Context /*context*/) const override { return ContextHandle{ordinal}; }

  ContextHandle current_context() const noexcept override {
    int ordinal = 0;
    return ContextHandle{get_device_(&ordinal) == hipSuccess ? ordinal : -1};
  }

  hipError_t make_current(ContextHandle context) const noexcept override {
    return set_device_(static_cast<int>(context));
  }

  std::optional<int> current_ordinal() const override {
    int ordinal = 0;
    return get_device_(&ordinal) == hipSuccess ? std::optional(ordinal) : std::nullopt;
  }

  // Graphs were a beta in HIP 5, whose early releases run a module's kernel instead of recording it.
  bool captures_graphs() const override { return major_version() >= 6 && api().graph_upload != nullptr; }

  // A default event writes the caches back for the host, which takes time and which no application does between
  // kernels.
  unsigned timing_event_flags() const override {
    constexpr unsigned disable_system_fence = 0x2000'0000;  // early HIP 5 lacks the name, and refuses the flag
    return major_version() >= 6 ? disable_system_fence : hipEventDefault;
  }

  void allow_lds(hipFunction_t /*function*/, int64_t /*bytes*/) const override {}

  int64_t allow_clusters(hipFunction_t /*function*/, const LaunchShape& /*shape*/) const override {
    throw DeviceError("clusters of blocks need an NVIDIA GPU");
  }

  void launch(hipFunction_t function, const LaunchShape& shape, const KernelArguments& arguments,
              hipStream_t stream) const override {
    const Extent3& grid = shape.grid;
    const Extent3& block = shape.block;
    for (size_t axis = 0; axis < grid.size(); ++axis) {
      if (grid[axis] * block[axis] > std::numeric_limits<uint32_t>::max()) {
        throw DeviceError(fmt::format("{} blocks of {} threads along one axis exceed HIP's limit of 2^32 - 1 threads",
                                      grid[axis], block[axis]));
      }
    }
    size_t bytes = arguments.packed.size();
    std::array<void*, 5> extra = {HIP_LAUNCH_PARAM_BUFFER_POINTER, arguments.packed.data(),
                                  HIP_LAUNCH_PARAM_BUFFER_SIZE, &bytes, HIP_LAUNCH_PARAM_END};
    check(launch_(function, grid[0], grid[1], grid[2], block[0], block[1], block[2], shape.lds_bytes, stream, nullptr,
                  bytes == 0 ? nullptr : extra.data()),
          "launch a kernel");
  }

  void encode(void* /*map*/, const TensorMapShape& /*shape*/, void* /*address*/) const override {
    throw DeviceError("tensor maps need an NVIDIA GPU");
  }

 protected:
  std::string error_name(hipError_t status) const override { return get_error_name_(status); }

 private:
  int major_version() const { return version_ / 10'000'000; }

  int version_ = 0;
  decltype(&hipGetErrorName) get_error_name_ = nullptr;
  decltype(&hipGetDevice) get_device_ = nullptr;
  decltype(&hipSetDevice) set_device_ = nullptr;
  decltype(&hipModuleLaunchKernel) launch_ = nullptr;
  hipError_t (*get_properties_)(Properties*, int) = nullptr;
};

}  // namespace

std::shared_ptr<const Driver> load_hip_driver() {
  return std::make_shared<HipDriver>(
      SharedLibrary::find({.variable = "TEMPER_HIP",
                           .names = {"libamdhip64.so.7", "libamdhip64.so.6", "libamdhip64.so.5", "libamdhip64.so"},
                           .folders = rocm_library_folders()}));
}

}  // namespace temper::gpu
