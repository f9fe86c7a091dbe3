// For tools/gpu-test: multiplies two matrices with exported source, and checks the product. libtemper only supplies the
// memory.
//
//   source_check DEVICE
#include "../examples/example.hpp"
#include "tuned_kernels.cpp"

int main(int /*argc*/, char** argv) try {
  const temper::Library library(nullptr, argv[1]);
  const int ordinal = std::stoi(library.device().substr(library.device().find(':') + 1));
#ifdef CUDA_VERSION
  CUdevice device = 0;
  CUcontext context = nullptr;
  if (cuDeviceGet(&device, ordinal) || cuDevicePrimaryCtxRetain(&context, device) || cuCtxSetCurrent(context)) return 1;
#else
  if (hipSetDevice(ordinal) != hipSuccess) return 1;
#endif

  constexpr int m = 136, n = 72, k = 264;
  const std::vector<float> a = small_integers(k * m), b = small_integers(k * n);
  const auto to_bf16 = [](const std::vector<float>& values) {
    std::vector<uint16_t> halves(values.size());
    for (size_t i = 0; i < values.size(); ++i)
      std::memcpy(&halves[i], reinterpret_cast<const char*>(&values[i]) + 2, 2);
    return halves;
  };
  const DeviceVector device_a(library, to_bf16(a)), device_b(library, to_bf16(b));
  const DeviceVector<float> device_d(library, m * n);

  const tuned_kernels::Plan plan = tuned_kernels::plan("op=gemm dtype=bf16 out_dtype=fp32 layout=TN m=136 n=72 k=264");
  const DeviceVector<char> workspace(library, plan.workspace_size());
  plan.run({device_a.data(), device_b.data(), nullptr, device_d.data()}, {workspace.data(), plan.workspace_size()});

  const std::vector<float> d = device_d.download();
  int wrong = 0;
  for (int i = 0; i < m * n; ++i) {
    float sum = 0;
    for (int j = 0; j < k; ++j) sum += a[i % m * k + j] * b[i / m * k + j];
    wrong += d[i] != sum;
  }
  std::printf("%s\n%d of %d elements are wrong\n", plan.kernel().c_str(), wrong, m * n);
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
