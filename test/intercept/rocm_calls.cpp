#include "intercept/call.h"
#include "intercept/rocm_abi.h"

namespace blas_program {
namespace {

using Roc = temper::intercept::RocblasAbi;
using Lt = temper::intercept::HipblasLtAbi;

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the libraries' names
extern "C" {
int stand_in_products();
int rocblas_create_handle(void**);
int rocblas_set_stream(void*, void*);
int rocblas_set_pointer_mode(void*, int);
int rocblas_set_math_mode(void*, int);
int rocblas_start_device_memory_size_query(void*);
Roc::Plain<float> rocblas_sgemm;
Roc::Plain<double> rocblas_dgemm;
Roc::Strided<float> rocblas_sgemm_strided_batched;
Roc::Strided<double> rocblas_dgemm_strided_batched;
Roc::Mixed rocblas_gemm_ex;
Roc::Multiply rocblas_gemm_strided_batched_ex;

int hipblasLtMatmulDescCreate(void**, int, int);
int hipblasLtMatrixLayoutCreate(void**, int, uint64_t, uint64_t, int64_t);
int hipblasLtMatmulDescDestroy(void*);
int hipblasLtMatrixLayoutDestroy(void*);
Lt::Setter hipblasLtMatmulDescSetAttribute;
Lt::Setter hipblasLtMatrixLayoutSetAttribute;
Lt::Multiply hipblasLtMatmul;
}
// NOLINTEND(readability-identifier-naming)

namespace {

int hip(const char* function, auto... arguments) { return call_driver("TEMPER_HIP", function, arguments...); }

int form(bool is_transposed) { return is_transposed ? Roc::transposed : Roc::as_is; }

template <class T>
int blas(Roc::Plain<T>* gemm, void* handle, Call& x) {
  const T* scalars = x.scalars<T>();
  return gemm(handle, form(x.transposes_a), form(x.transposes_b), x.m, x.n, x.k, scalars, x.a.data<T>(), x.a.leading,
              x.b.data<T>(), x.b.leading, scalars + 1, x.d.data<T>(), x.d.leading);
}

template <class T>
int blas(Roc::Strided<T>* gemm, void* handle, Call& x) {
  const T* scalars = x.scalars<T>();
  return gemm(handle, form(x.transposes_a), form(x.transposes_b), x.m, x.n, x.k, scalars, x.a.data<T>(), x.a.leading,
              x.a.stride, x.b.data<T>(), x.b.leading, x.b.stride, scalars + 1, x.d.data<T>(), x.d.leading, x.d.stride,
              x.batch);
}

std::function<int()> prepare_rocblas(Call& x, void* stream) {
  void* handle = nullptr;
  rocblas_create_handle(&handle);
  rocblas_set_stream(handle, stream);
  rocblas_set_pointer_mode(handle, x.option("pointers"));
  rocblas_set_math_mode(handle, x.option("math"));
  if (x.option("query") != 0) rocblas_start_device_memory_size_query(handle);
  if (x.function == "rocblas_sgemm") return [=, &x] { return blas<float>(rocblas_sgemm, handle, x); };
  if (x.function == "rocblas_dgemm") return [=, &x] { return blas<double>(rocblas_dgemm, handle, x); };
  if (x.function == "rocblas_sgemm_strided_batched")
    return [=, &x] { return blas<float>(rocblas_sgemm_strided_batched, handle, x); };
  if (x.function == "rocblas_dgemm_strided_batched")
    return [=, &x] { return blas<double>(rocblas_dgemm_strided_batched, handle, x); };

  const int in = x.option("in", Roc::fp32), out = x.option("out", Roc::fp32), compute = x.option("compute", Roc::fp32);
  const int solution = x.option("solution"), algorithm = solution == 0 ? Roc::own_choice : Roc::by_index,
            flags = x.option("flags");
  if (x.function == "rocblas_gemm_ex") {
    return [=, &x] {
      return rocblas_gemm_ex(handle, form(x.transposes_a), form(x.transposes_b), x.m, x.n, x.k, &x.alpha, x.a.data(),
                             in, x.a.leading, x.b.data(), in, x.b.leading, &x.beta, x.c.data(), out, x.c.leading,
                             x.d.data(), out, x.d.leading, compute, algorithm, solution, flags);
    };
  }
  return [=, &x] {
    return rocblas_gemm_strided_batched_ex(handle, form(x.transposes_a), form(x.transposes_b), x.m, x.n, x.k, &x.alpha,
                                           x.a.data(), in, x.a.leading, x.a.stride, x.b.data(), in, x.b.leading,
                                           x.b.stride, &x.beta, x.c.data(), out, x.c.leading, x.c.stride, x.d.data(),
                                           out, x.d.leading, x.d.stride, x.batch, compute, algorithm, solution, flags);
  };
}

void* make_layout(const Call& x, const Matrix& matrix, int type) {
  void* layout = nullptr;
  hipblasLtMatrixLayoutCreate(&layout, type, matrix.rows, matrix.columns, matrix.leading);
  const auto set = [&](int attribute, auto value) {
    hipblasLtMatrixLayoutSetAttribute(layout, attribute, &value, sizeof value);
  };
  if (x.batch > 1) set(Lt::batch_count, x.batch);
  if (x.batch > 1) set(Lt::batch_stride, matrix.stride);
  if (x.options.contains("order")) set(Lt::order, static_cast<int32_t>(x.option("order")));
  return layout;
}

void* make_product(Call& x) {
  void* product = nullptr;
  hipblasLtMatmulDescCreate(&product, x.option("compute", Lt::compute_fp32), Lt::fp32);
  const auto set = [&](int attribute, auto value) {
    hipblasLtMatmulDescSetAttribute(product, attribute, &value, sizeof value);
  };
  set(Lt::transpose_a, form(x.transposes_a));
  set(Lt::transpose_b, form(x.transposes_b));
  const uint32_t epilogue = x.option("epilogue", (x.has_bias ? Lt::bias : 0) | (x.has_relu ? Lt::relu : 0));
  if (epilogue != 0) set(Lt::epilogue, epilogue);
  if (x.has_bias) set(Lt::bias_pointer, x.bias.data());
  if (x.options.contains("attribute")) set(x.option("attribute"), x.option("value"));
  return product;
}

/// As PyTorch does, it makes the descriptors for each call.
int multiply_with_hipblaslt(Call& x, void* stream) {
  alignas(256) static std::array<std::byte, 1 << 16> workspace;
  const Lt::Algorithm algorithm{{1}};
  const int in = x.option("in", Lt::fp32), out = x.option("out", Lt::fp32);
  void* product = make_product(x);
  const std::array layouts = {make_layout(x, x.a, in), make_layout(x, x.b, in), make_layout(x, x.d, out)};
  const int status = hipblasLtMatmul(nullptr, product, &x.alpha, x.a.data(), layouts[0], x.b.data(), layouts[1],
                                     &x.beta, x.c.data(), layouts[2], x.d.data(), layouts[2], &algorithm,
                                     workspace.data(), x.option("workspace", 256), stream);
  for (void* layout : layouts) hipblasLtMatrixLayoutDestroy(layout);
  hipblasLtMatmulDescDestroy(product);
  return status;
}

std::string observe(Call& x, void* stream, const std::function<int()>& issue) {
  const int products = stand_in_products();
  const bool captures = x.option("capture") != 0;
  if (captures) hip("hipStreamBeginCapture", stream, 0);
  if (issue() != 0) return "error";
  const bool is_the_vendors = stand_in_products() != products;
  if (captures) {
    void* graph = nullptr;
    void* executable = nullptr;
    hip("hipStreamEndCapture", stream, &graph);
    hip("hipDeviceSynchronize");
    if (!is_the_vendors && x.is_done()) return "uncaptured";
    hip("hipGraphInstantiateWithFlags", &executable, graph, 0ULL);
    hip("hipGraphLaunch", executable, stream);
  }
  hip("hipStreamSynchronize", stream);
  return !x.is_done() ? "wrong" : is_the_vendors ? "vendor" : "temper";
}

}  // namespace

Prepared prepare_for_rocm(Call& call) {
  void* stream = nullptr;
  hip("hipSetDevice", static_cast<int>(call.option("stream_gpu", call.option("gpu"))));
  hip("hipStreamCreateWithFlags", &stream, 0);
  hip("hipSetDevice", static_cast<int>(call.option("gpu")));
  const std::function<int()> with_hipblaslt = [=, &call] { return multiply_with_hipblaslt(call, stream); };
  return {call.function == "hipblasLtMatmul" ? with_hipblaslt : prepare_rocblas(call, stream),
          [=, &call](const std::function<int()>& issue) { return observe(call, stream, issue); }};
}

}  // namespace blas_program
