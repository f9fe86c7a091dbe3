// NVIDIA's side of the driver: libcuda from CUDA 12.0 on. The numbers are those of cuda.h.
#include <array>

#include <fmt/core.h>

#include "device/gpu/cuda_extras.h"
#include "device/gpu/driver.h"

namespace temper::gpu {
namespace {

enum class DeviceAttribute : int { multiprocessors = 16, l2_bytes = 38, capability_major = 75, capability_minor = 76 };

constexpr int stub_library = 34;  // the error that every function of the toolkit's stub returns

class CudaDriver final : public Driver {
 public:
  explicit CudaDriver(const SharedLibrary& cuda) : Driver(cuda, Vendor::nvidia), extras_(*this) {
    cuda.bind(get_error_name_, "cuGetErrorName");
    cuda.bind(initialize_, "cuInit");
    cuda.bind(get_device_, "cuDeviceGet");
    cuda.bind(get_name_, "cuDeviceGetName");
    cuda.bind(get_memory_, "cuDeviceTotalMem_v2");
    cuda.bind(get_attribute_, "cuDeviceGetAttribute");
    cuda.bind(retain_primary_context_, "cuDevicePrimaryCtxRetain");
    cuda.bind(get_context_, "cuCtxGetCurrent");
    cuda.bind(set_context_, "cuCtxSetCurrent");
    cuda.bind(get_context_device_, "cuCtxGetDevice");
    hipError_t (*get_version)(int*) = nullptr;
    cuda.bind(get_version, "cuDriverGetVersion");
    const hipError_t status = get_version(&version_);
    if (static_cast<int>(status) == stub_library)
      throw NoGpu(cuda.path().string() + " is the toolkit's stub, and no driver");
    check(status, "read the NVIDIA driver's version");
  }

  std::string version() const override { return fmt::format("CUDA {}.{}", version_ / 1000, version_ % 1000 / 10); }

  int start() const override {
    int count = 0;
    const hipError_t status = initialize_(0);
    if (status != hipErrorNoDevice) {
      check(status, "start the NVIDIA driver");
      check(api().device_count(&count), "count the GPUs");
    }
    if (count == 0) throw NoGpu("the NVIDIA driver finds no GPU; check nvidia-smi and CUDA_VISIBLE_DEVICES");
    return count;
  }

  DeviceInfo describe(int ordinal) const override {
    constexpr std::string_view action = "read the GPU's properties";
    const int device = device_at(ordinal);
    const auto attribute = [&](DeviceAttribute which) {
      int value = 0;
      check(get_attribute_(&value, which, device), action);
      return value;
    };
    std::array<char, 256> name{};
    size_t memory_bytes = 0;
    check(get_name_(name.data(), name.size() - 1, device), action);
    check(get_memory_(&memory_bytes, device), action);

    using enum DeviceAttribute;
    return {.target = Target::parse(fmt::format("sm_{}{}", attribute(capability_major), attribute(capability_minor))),
            .compute_units = attribute(multiprocessors),
            .l2_bytes = attribute(l2_bytes),
            .memory_bytes = static_cast<int64_t>(memory_bytes),
            .model = name.data()};
  }

  // The primary context is never released, as in CUDA's own runtime: modules and memory may outlive their Device.
  ContextHandle context_for(int ordinal, Context context) const override {
    const int device = device_at(ordinal);
    int current_device = 0;
    if (context == Context::callers && get_context_device_(&current_device) == hipSuccess && current_device == device) {
      return current_context();
    }
    ContextHandle primary{};
    check(retain_primary_context_(&primary, device), "create a context");
    return primary;
  }

  ContextHandle current_context() const noexcept override {
    ContextHandle context{};
    return get_context_(&context) == hipSuccess ? context : ContextHandle{};
  }

  hipError_t make_current(ContextHandle context) const noexcept override { return set_context_(context); }

  std::optional<int> current_ordinal() const override {
    int device = 0;
    if (get_context_device_(&device) != hipSuccess) return std::nullopt;
    for (int ordinal = 0, count = start(); ordinal < count; ++ordinal) {
      if (device_at(ordinal) == device) return ordinal;
    }
    return std::nullopt;
  }

  bool captures_graphs() const override { return true; }

  void allow_lds(hipFunction_t function, int64_t bytes) const override { extras_.allow_lds(function, bytes); }

  int64_t allow_clusters(hipFunction_t function, const LaunchShape& shape) const override {
    return extras_.allow_clusters(function, shape);
  }

  void launch(hipFunction_t function, const LaunchShape& shape, const KernelArguments& arguments,
              hipStream_t stream) const override {
    constexpr int first_to_capture_dependent_launches = 12030;
    LaunchShape supported = shape;
    supported.dependent = shape.dependent && version_ >= first_to_capture_dependent_launches;
    extras_.launch(function, supported, arguments.pointers.data(), stream);
  }

  void encode(void* map, const TensorMapShape& shape, void* address) const override {
    extras_.encode(map, shape, address);
  }

 protected:
  std::string error_name(hipError_t status) const override {
    const char* name = nullptr;
    return get_error_name_(status, &name) == hipSuccess && name != nullptr ? name : "CUDA error";
  }

 private:
  int device_at(int ordinal) const {
    int device = 0;
    check(get_device_(&device, ordinal), "find the GPU");
    return device;
  }

  CudaExtras extras_;
  int version_ = 0;
  hipError_t (*get_error_name_)(hipError_t, const char**) = nullptr;
  hipError_t (*initialize_)(unsigned flags) = nullptr;
  hipError_t (*get_device_)(int* device, int ordinal) = nullptr;
  hipError_t (*get_name_)(char* name, int capacity, int device) = nullptr;
  hipError_t (*get_memory_)(size_t* bytes, int device) = nullptr;
  hipError_t (*get_attribute_)(int* value, DeviceAttribute, int device) = nullptr;
  hipError_t (*retain_primary_context_)(ContextHandle*, int device) = nullptr;
  hipError_t (*get_context_)(ContextHandle*) = nullptr;
  hipError_t (*set_context_)(ContextHandle) = nullptr;
  hipError_t (*get_context_device_)(int* device) = nullptr;
};

}  // namespace

std::shared_ptr<const Driver> load_cuda_driver() {
  return std::make_shared<CudaDriver>(SharedLibrary::find({.variable = "TEMPER_CUDA", .names = {"libcuda.so.1"}}));
}

}  // namespace temper::gpu
