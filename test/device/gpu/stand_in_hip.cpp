// Stands in for libamdhip64, defining what the real headers declare. Its GPUs are emulated gfx90a, and each kernel's
// limits and argument offsets come from its real code object.
#include <chrono>
#include <cstring>
#include <deque>
#include <map>
#include <memory>

#define __HIP_DISABLE_CPP_FUNCTIONS__
#include <hip/hip_runtime_api.h>
#if HIP_VERSION_MAJOR >= 6
#include <hip/hip_deprecated.h>
#else
#define hipDeviceProp_tR0000 hipDeviceProp_t
#define hipGetDevicePropertiesR0000 hipGetDeviceProperties
#endif

#include "base/json.h"
#include "device/emu/emulator.h"
#include "device/gpu/stand_in.h"
#include "device/gpu/stand_in_code.h"
#include "jit/resources.h"

using namespace stand_in;

// NOLINTBEGIN(readability-identifier-naming): the names behind HIP's handles
struct ihipStream_t : Stream {};
struct ihipEvent_t : Event {
  bool fences = true;
};
struct ihipGraph : Graph {};
struct hipGraphExec : Graph {};

struct ihipModuleSymbol_t : Handle {
  temper::Function* emulated = nullptr;
  temper::Json metadata;
};

struct ihipModule_t : Handle {
  std::unique_ptr<temper::Module> emulated;
  temper::Json metadata;
  std::deque<ihipModuleSymbol_t> functions;
};
// NOLINTEND(readability-identifier-naming)

namespace {

constexpr size_t lds_bytes = 65536;
thread_local int selected_gpu = 0;

temper::Device& emulator() {
  static temper::Device* const device = open_emulator(temper::Target::parse("emu:gfx90a")).release();
  return *device;
}

std::map<void*, Handle> allocations;

hipError_t enter(const std::function<void()>& body, const char* name = __builtin_FUNCTION()) {
  const auto failure = machine.enter(body, name);
  if (!failure) return hipSuccess;
  switch (*failure) {
    case Failure::invalid_value: return hipErrorInvalidValue;
    case Failure::invalid_handle: return hipErrorInvalidHandle;
    case Failure::invalid_image: return hipErrorInvalidImage;
    case Failure::no_context: return hipErrorInvalidContext;
    case Failure::no_device: return hipErrorNoDevice;
    case Failure::not_found: return hipErrorNotFound;
    case Failure::not_ready: return hipErrorNotReady;
    case Failure::out_of_memory: return hipErrorOutOfMemory;
    case Failure::capturing: return hipErrorStreamCaptureUnsupported;
    case Failure::illegal_address: return hipErrorIllegalAddress;
  }
  return hipErrorUnknown;
}

hipError_t destroy(Handle* handle) {
  return enter([&] {
    machine.synchronize();
    delete &use(handle);
  });
}

hipError_t copy(void* to, const void* from, size_t bytes, hipStream_t stream) {
  return enter([&] { machine.submit(stream, [=] { std::memcpy(to, from, bytes); }); });
}

std::vector<std::byte> unpack(void** extra) {
  if (extra == nullptr) return {};
  require(extra[0] == HIP_LAUNCH_PARAM_BUFFER_POINTER && extra[2] == HIP_LAUNCH_PARAM_BUFFER_SIZE &&
          extra[4] == HIP_LAUNCH_PARAM_END);
  const auto* bytes = static_cast<const std::byte*>(extra[1]);
  return {bytes, bytes + *static_cast<size_t*>(extra[3])};
}

void run(const ihipModuleSymbol_t& function, const temper::LaunchShape& shape, std::vector<std::byte> packed) {
  std::vector<void*> pointers;
  std::vector<size_t> sizes;
  const temper::Json arguments = function.metadata.has(".args") ? function.metadata[".args"] : temper::Json::array();
  for (const temper::Json& argument : arguments.items()) {
    if (argument[".value_kind"].text().starts_with("hidden_")) continue;
    const size_t offset = argument[".offset"].integer();
    sizes.push_back(argument[".size"].integer());
    require(offset + sizes.back() <= packed.size(), Failure::illegal_address);
    pointers.push_back(&packed[offset]);
  }
  const auto start = std::chrono::steady_clock::now();
  try {
    function.emulated->launch(shape, {.pointers = pointers, .sizes = sizes}, nullptr);
  } catch (const temper::Error&) {
    throw Failure::illegal_address;
  }
  machine.spend(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
}

/// HIP 7 made the source of an upload const.
template <class Source>
Source source_of(hipError_t (*)(hipDeviceptr_t, Source, size_t, hipStream_t));
using HostSource = decltype(source_of(hipMemcpyHtoDAsync));

}  // namespace

int stand_in::current_gpu() { return selected_gpu; }

extern "C" int stand_in_live_handles() { return live_handles; }
extern "C" const char* stand_in_calls() { return machine.take_calls(); }
extern "C" void stand_in_spend(double milliseconds) { machine.spend(milliseconds); }

/// For a stand-in library's work.
extern "C" void stand_in_submit(hipStream_t stream, const std::function<void()>* work) {
  std::ignore = enter([&] { machine.submit(stream, *work); });
}

const char* hipGetErrorName(hipError_t) { return "hipErrorOfTheStandIn"; }

hipError_t hipRuntimeGetVersion(int* version) {
  return enter([&] { *version = setting("STAND_IN_VERSION", 70051831); });
}

hipError_t hipGetDeviceCount(int* count) {
  return enter([&] { require((*count = gpu_count()) > 0, Failure::no_device); });
}

hipError_t hipGetDevice(int* gpu) {
  return enter([&] { *gpu = selected_gpu; });
}

hipError_t hipSetDevice(int gpu) {
  return enter([&] {
    require(gpu >= 0 && gpu < gpu_count());
    selected_gpu = gpu;
  });
}

hipError_t hipGetDevicePropertiesR0000(hipDeviceProp_tR0000* properties, int gpu) {
  return enter([&] {
    require(gpu >= 0 && gpu < gpu_count());
    *properties = {};
    std::strcpy(properties->name, "Stand-in MI210");
    const char* arch = std::getenv("STAND_IN_ARCH");
    std::strcpy(properties->gcnArchName, arch == nullptr ? "gfx90a:sramecc+:xnack-" : arch);
    properties->multiProcessorCount = static_cast<int>(emulator().info().compute_units);
    properties->totalGlobalMem = emulator().info().memory_bytes;
    properties->l2CacheSize = setting("STAND_IN_L2", 8192);
  });
}

hipError_t hipMalloc(void** memory, size_t bytes) {
  return enter([&] {
    require(bytes <= static_cast<size_t>(emulator().info().memory_bytes), Failure::out_of_memory);
    allocations[*memory = emulator().allocate(bytes)];
  });
}

hipError_t hipFree(void* memory) {
  return enter([&] {
    machine.synchronize();
    require(allocations.erase(memory) == 1);
    emulator().release(memory);
  });
}

hipError_t hipMemsetD8Async(hipDeviceptr_t memory, unsigned char byte, size_t bytes, hipStream_t stream) {
  return enter([&] { machine.submit(stream, [=] { std::memset(memory, byte, bytes); }); });
}

hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
  return copy(to, from, bytes, stream);
}

hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, HostSource from, size_t bytes, hipStream_t stream) {
  return copy(to, from, bytes, stream);
}

hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t stream) {
  return copy(to, from, bytes, stream);
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return enter([&] {
    require(std::memcmp(image, ELFMAG, SELFMAG) == 0, Failure::invalid_image);
    const Code code = Code::at(image);
    *module = new ihipModule_t;
    (*module)->emulated = emulator().load(code.emulated);
    (*module)->metadata = temper::metadata_in_code_object(code.gpu);
  });
}

hipError_t hipModuleUnload(hipModule_t module) { return destroy(module); }

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
  return enter([&] {
    for (const temper::Json& kernel : use(module).metadata["amdhsa.kernels"].items()) {
      if (kernel[".name"].text() != name) continue;
      *function = &module->functions.emplace_back();
      (*function)->emulated = &module->emulated->function(name);
      (*function)->metadata = kernel;
      return;
    }
    throw Failure::not_found;
  });
}

hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute which, hipFunction_t function) {
  return enter([&] {
    const bool threads = which == HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK;
    require(threads || which == HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
    const char* key = threads ? ".max_flat_workgroup_size" : ".group_segment_fixed_size";
    *value = static_cast<int>(use(function).metadata[key].integer());
  });
}

hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t function, int threads,
                                                              size_t dynamic_bytes) {
  return enter([&] {
    const size_t bytes = use(function).metadata[".group_segment_fixed_size"].integer() + dynamic_bytes;
    *blocks = std::min<int>(2048 / threads, lds_bytes / std::max<size_t>(bytes, 1));
  });
}

hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
                                 unsigned block_x, unsigned block_y, unsigned block_z, unsigned dynamic_bytes,
                                 hipStream_t stream, void** pointers, void** extra) {
  return enter([&] {
    require(pointers == nullptr);
    const temper::LaunchShape shape = {
        .grid = {grid_x, grid_y, grid_z}, .block = {block_x, block_y, block_z}, .lds_bytes = dynamic_bytes};
    machine.submit(stream, [&kernel = use(function), shape, packed = unpack(extra)] { run(kernel, shape, packed); });
  });
}

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned) {
  return enter([&] { *stream = new ihipStream_t; });
}

hipError_t hipStreamDestroy(hipStream_t stream) { return destroy(stream); }

hipError_t hipDeviceSynchronize() {
  return enter([&] { machine.synchronize(); });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return enter([&] { machine.synchronize(stream); });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned flags) {
  return enter([&] {
    require(flags == 0);
    machine.submit_uncaptured(stream, [=] { callback(stream, hipSuccess, data); });
  });
}

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode) {
  return enter([&] {
    require(setting("STAND_IN_VERSION", 70051831) >= 60000000, Failure::capturing);
    Machine::begin_capture(stream);
  });
}

hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status) {
  return enter(
      [&] { *status = Machine::is_capturing(stream) ? hipStreamCaptureStatusActive : hipStreamCaptureStatusNone; });
}

hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph) {
  return enter([&] { Machine::end_capture(stream, *(*graph = new ihipGraph)); });
}

hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags) {
  return enter([&] {
    require((flags & hipEventDisableTiming) == 0);
    constexpr unsigned disable_system_fence = 0x2000'0000;
    const bool fences = (flags & disable_system_fence) == 0;
    require(fences || setting("STAND_IN_VERSION", 70051831) >= 60000000);
    (*event = new ihipEvent_t)->fences = fences;
  });
}

hipError_t hipEventDestroy(hipEvent_t event) { return destroy(event); }

hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) {
  return enter([&] {
    if (use(event).fences) machine.submit(stream, [] { machine.spend(setting("STAND_IN_FENCE_MS", 0)); });
    machine.record(event, stream);
  });
}

hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t stop) {
  return enter([&] { *milliseconds = Machine::elapsed(start, stop); });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long) {
  return enter([&] { (*executable = new hipGraphExec)->work = use(graph).work; });
}

// HIP 5.2's headers lack this one.
extern "C" hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t) {
  return enter([&] { use(executable); });
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return enter([&] { machine.launch(executable, stream); });
}

hipError_t hipGraphDestroy(hipGraph_t graph) { return destroy(graph); }
hipError_t hipGraphExecDestroy(hipGraphExec_t executable) { return destroy(executable); }
