// What the GPU device needs from a vendor: a table of HIP's functions, and the few steps that the vendors do not share.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#define __HIP_DISABLE_CPP_FUNCTIONS__  // NOLINT: HIP's switch for the overloads that would make decltype ambiguous
#include <hip/hip_runtime_api.h>

#include "base/shared_library.h"
#include "core/error.h"
#include "device/device.h"
#include "device/discovery.h"

namespace temper::gpu {

/// Each has a twin in NVIDIA's driver that takes the same arguments and returns the same error numbers.
struct Api {
  decltype(&hipGetDeviceCount) device_count;
  decltype(&hipDeviceSynchronize) synchronize;

  decltype(&hipMalloc) allocate;
  decltype(&hipFree) release;
  decltype(&hipMemsetD8Async) fill;
  decltype(&hipMemcpyDtoDAsync) copy;
  decltype(&hipMemcpyHtoDAsync) upload;
  decltype(&hipMemcpyDtoHAsync) download;

  decltype(&hipModuleLoadData) module_load;
  decltype(&hipModuleUnload) module_unload;
  decltype(&hipModuleGetFunction) module_function;
  decltype(&hipFuncGetAttribute) function_attribute;
  decltype(&hipModuleOccupancyMaxActiveBlocksPerMultiprocessor) function_occupancy;

  decltype(&hipStreamCreateWithFlags) stream_create;
  decltype(&hipStreamDestroy) stream_destroy;
  decltype(&hipStreamSynchronize) stream_synchronize;
  decltype(&hipStreamAddCallback) stream_add_callback;
  decltype(&hipStreamBeginCapture) stream_begin_capture;
  decltype(&hipStreamEndCapture) stream_end_capture;
  decltype(&hipStreamIsCapturing) stream_is_capturing;

  decltype(&hipEventCreateWithFlags) event_create;
  decltype(&hipEventDestroy) event_destroy;
  decltype(&hipEventRecord) event_record;
  decltype(&hipEventElapsedTime) event_elapsed_time;

  decltype(&hipGraphInstantiateWithFlags) graph_instantiate;
  decltype(&hipGraphLaunch) graph_launch;
  decltype(&hipGraphDestroy) graph_destroy;
  decltype(&hipGraphExecDestroy) graph_executable_destroy;
  hipError_t (*graph_upload)(hipGraphExec_t, hipStream_t);  // null in HIP 5.2, whose headers lack it too
};

/// A driver that works, as far as can be told, has no GPU to offer.
class NoGpu : public DeviceError {
 public:
  using DeviceError::DeviceError;
};

/// What a thread's calls run in: a device number in HIP, a CUcontext in CUDA.
enum class ContextHandle : intptr_t {};

class Driver {
 public:
  enum class Vendor { amd, nvidia };

  Driver(const Driver&) = delete;
  Driver& operator=(const Driver&) = delete;
  virtual ~Driver() = default;

  const Api& api() const { return api_; }
  const SharedLibrary& library() const { return library_; }

  /// Throws OutOfDeviceMemory, DeviceFault or DeviceError, reading "cannot `action`: cause", unless all is well.
  void check(hipError_t status, std::string_view action) const;

  /// "HIP 6.3.42134", "CUDA 13.0".
  virtual std::string version() const = 0;

  /// Starts the driver. Throws NoGpu, with the way out, if it finds none.
  virtual int start() const = 0;
  virtual DeviceInfo describe(int ordinal) const = 0;

  virtual ContextHandle context_for(int ordinal, Context context) const = 0;
  virtual ContextHandle current_context() const noexcept = 0;
  virtual hipError_t make_current(ContextHandle context) const noexcept = 0;

  /// Of the GPU whose context is current; nothing if none is.
  virtual std::optional<int> current_ordinal() const = 0;

  /// Whether stream capture records launches of a module's kernels.
  virtual bool captures_graphs() const = 0;

  /// For events that only keep time.
  virtual unsigned timing_event_flags() const { return hipEventDefault; }

  /// Opts the function in to this much dynamic LDS, where the vendor asks for that.
  virtual void allow_lds(hipFunction_t function, int64_t bytes) const = 0;

  /// Opts the function in to the shape's cluster, and returns how many of them fit the device at once.
  virtual int64_t allow_clusters(hipFunction_t function, const LaunchShape& shape) const = 0;

  /// The shape's extents fit 32 bits.
  virtual void launch(hipFunction_t function, const LaunchShape& shape, const KernelArguments& arguments,
                      hipStream_t stream) const = 0;

  virtual void encode(void* map, const TensorMapShape& shape, void* address) const = 0;

 protected:
  Driver(SharedLibrary library, Vendor vendor);

  virtual std::string error_name(hipError_t status) const = 0;

 private:
  SharedLibrary library_;
  Api api_{};
};

/// These load the vendor's library and start nothing. They throw Error if it is missing or too old.
std::shared_ptr<const Driver> load_hip_driver();
std::shared_ptr<const Driver> load_cuda_driver();

}  // namespace temper::gpu
