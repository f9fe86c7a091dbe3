// The one place where exceptions become status codes.
#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <new>

#include "core/problem_form.h"
#include "core/symbol.h"
#include "logic/bundle.h"
#include "logic/logic_file.h"
#include "runtime/blas_plans.h"
#include "runtime/fork_guard.h"
#include "runtime/routing/router.h"
#include "runtime/runtime.h"
#include "temper/router.h"
#include "temper/temper.h"

// NOLINTBEGIN(readability-identifier-naming): C's names
struct temper_library {
  std::shared_ptr<temper::Runtime> runtime;
  temper::BlasPlans blas_plans;
};

struct temper_signature {
  std::shared_ptr<temper::Runtime> runtime;
  temper::ProblemForm form;
};

struct temper_plan {
  temper::RuntimePlan plan;
};

struct temper_router {
  temper::Router router;
};
// NOLINTEND(readability-identifier-naming)

namespace {

using namespace temper;

/// A fixed buffer, so that reporting a lack of memory needs none.
thread_local std::array<char, 4096> last_error{};

temper_status fail(temper_status status, const char* message) noexcept {
  std::snprintf(last_error.data(), last_error.size(), "%s", message);
  return status;
}

template <class Action>
temper_status guarded(const Action& action) noexcept {
  const ForkGuard guard;
  try {
    action();
    return TEMPER_OK;
  } catch (const InputError& error) {
    return fail(TEMPER_BAD_INPUT, error.what());
  } catch (const Unsupported& error) {
    return fail(TEMPER_UNSUPPORTED, error.what());
  } catch (const CompileError& error) {
    return fail(TEMPER_COMPILE_ERROR, error.what());
  } catch (const OutOfDeviceMemory& error) {
    return fail(TEMPER_OUT_OF_MEMORY, error.what());
  } catch (const DeviceError& error) {
    return fail(TEMPER_DEVICE_ERROR, error.what());
  } catch (const std::bad_alloc&) {
    return fail(TEMPER_OUT_OF_MEMORY, "out of host memory");
  } catch (const std::exception& error) {
    return fail(TEMPER_INTERNAL_ERROR, error.what());
  } catch (...) {
    return fail(TEMPER_INTERNAL_ERROR, "an unknown exception");
  }
}

template <class Value>
Value* given(Value* pointer, const char* name) {
  if (pointer == nullptr) throw InputError({}, std::string(name) + " is NULL");
  return pointer;
}

std::unique_ptr<KernelProvider> open_provider(const char* logic, const DeviceInfo& device) {
  if (logic == nullptr) return compiling_provider({}, device);
  return is_bundle(logic) ? bundled_provider(logic, device) : compiling_provider(load_logic(logic), device);
}

int64_t as_limit(size_t bytes) {
  return static_cast<int64_t>(std::min<size_t>(bytes, std::numeric_limits<int64_t>::max()));
}

static_assert(TEMPER_DEFAULT_VALUE == ProblemForm::unset);

Problem fill(const temper_signature* signature, const int64_t* values, size_t value_count, const double* scalars,
             size_t scalar_count) {
  if (value_count > 0) given(values, "values");
  if (scalar_count > 0) given(scalars, "scalars");
  return given(signature, "signature")->form.fill(values, value_count, scalars, scalar_count);
}

std::vector<std::string> field_names(const char* const* fields, size_t count) {
  std::vector<std::string> names;
  for (size_t i = 0; i < count; ++i) names.emplace_back(given(given(fields, "fields")[i], "a field's name"));
  return names;
}

Route& route_of(temper_route* route) { return *reinterpret_cast<Route*>(route); }

Device& device_of(temper_library* library) { return *given(library, "library")->runtime->device; }

}  // namespace

const char* temper_version() { return TEMPER_VERSION; }

const char* temper_last_error() { return last_error.data(); }

temper_status temper_open(const char* logic, const char* device, temper_library** library) {
  return guarded([&] {
    *given(library, "library") = nullptr;
    const std::vector<FoundDevice> found = find_devices(device == nullptr ? "auto" : device, {"device"});
    if (found.size() != 1) throw InputError({"device"}, "a library serves one device", "open one for each");
    if (!found[0].info.target.emulated) wait_for_guards_before_driver();
    *library = new temper_library{std::make_shared<Runtime>(open_provider(logic, found[0].info), found[0])};
  });
}

void temper_close(temper_library* library) {
  const ForkGuard guard;
  if (library != nullptr && library->runtime->recorder != nullptr) library->runtime->recorder->save();
  delete library;
}

const char* temper_device(const temper_library* library) {
  return library == nullptr ? "" : library->runtime->device_name.c_str();
}

temper_status temper_lookup(const temper_library* library, const char* problem, const char** key, const char** tuned,
                            double* octaves) {
  return guarded([&] {
    thread_local std::string asked_key;
    thread_local std::string tuned_key;
    const KernelProvider& provider = *given(library, "library")->runtime->provider;
    const Problem asked = provider.parse(given(problem, "problem"));
    const Selector::Nearest nearest = provider.selector(asked).nearest(asked);
    asked_key = asked.key();
    tuned_key = nearest.problem == nullptr ? "" : nearest.problem->key();
    *given(key, "key") = asked_key.c_str();
    *given(tuned, "tuned") = nearest.problem == nullptr ? nullptr : tuned_key.c_str();
    *given(octaves, "octaves") = nearest.octaves;
  });
}

temper_status temper_plan_create(temper_library* library, const char* problem, size_t workspace_limit,
                                 temper_plan** plan) {
  return guarded([&] {
    *given(plan, "plan") = nullptr;
    const std::shared_ptr<Runtime>& runtime = given(library, "library")->runtime;
    *plan = new temper_plan{
        RuntimePlan(runtime, runtime->provider->parse(given(problem, "problem")), as_limit(workspace_limit))};
  });
}

temper_status temper_signature_create(temper_library* library, const char* operation, const char* const* fields,
                                      size_t field_count, temper_signature** signature) {
  return guarded([&] {
    *given(signature, "signature") = nullptr;
    const std::shared_ptr<Runtime>& runtime = given(library, "library")->runtime;
    const std::vector<std::string> names = field_names(fields, field_count);
    *signature = new temper_signature{runtime, {runtime->provider->operation(given(operation, "operation")), names}};
  });
}

void temper_signature_destroy(temper_signature* signature) {
  const ForkGuard guard;
  delete signature;
}

temper_status temper_signature_value(const temper_signature* signature, const char* field, const char* name,
                                     int64_t* value) {
  return guarded([&] {
    const Operation& operation = given(signature, "signature")->form.operation();
    *given(value, "value") =
        operation.fields[operation.field(given(field, "field"), {})].parse(given(name, "name"), {}).value;
  });
}

temper_status temper_signature_lookup(const temper_signature* signature, const int64_t* values, size_t value_count,
                                      const double* scalars, size_t scalar_count, double* octaves) {
  return guarded([&] {
    const Problem asked = fill(signature, values, value_count, scalars, scalar_count);
    *given(octaves, "octaves") = signature->runtime->provider->selector(asked).nearest(asked).octaves;
  });
}

temper_status temper_signature_plan(const temper_signature* signature, const int64_t* values, size_t value_count,
                                    const double* scalars, size_t scalar_count, size_t workspace_limit,
                                    temper_plan** plan) {
  return guarded([&] {
    *given(plan, "plan") = nullptr;
    Problem problem = fill(signature, values, value_count, scalars, scalar_count);
    *plan = new temper_plan{RuntimePlan(signature->runtime, std::move(problem), as_limit(workspace_limit))};
  });
}

void temper_plan_destroy(temper_plan* plan) {
  const ForkGuard guard;
  delete plan;
}

size_t temper_plan_workspace_size(const temper_plan* plan) {
  return plan == nullptr ? 0 : plan->plan.workspace_bytes();
}

temper_match temper_plan_match(const temper_plan* plan) {
  if (plan == nullptr || plan->plan.match() == Match::fallback) return TEMPER_MATCH_DEFAULT;
  return plan->plan.match() == Match::exact ? TEMPER_MATCH_EXACT : TEMPER_MATCH_NEAREST;
}

const char* temper_plan_kernel(const temper_plan* plan) {
  return plan == nullptr ? "" : plan->plan.kernel_text().c_str();
}

temper_status temper_run(const temper_plan* plan, void* const* buffers, size_t buffer_count, const double* scalars,
                         size_t scalar_count, void* workspace, size_t workspace_size, void* stream) {
  return guarded([&] {
    const RuntimePlan& planned = given(plan, "plan")->plan;
    if (buffer_count > 0) given(buffers, "buffers");
    if (scalar_count > 0) given(scalars, "scalars");
    planned.run({buffers, buffer_count}, {scalars, scalar_count},
                {static_cast<std::byte*>(workspace), workspace == nullptr ? 0 : workspace_size}, stream);
  });
}

temper_status temper_gemm(temper_library* library, temper_type type, temper_type c_type, char trans_a, char trans_b,
                          int64_t m, int64_t n, int64_t k, double alpha, const void* a, int64_t lda, const void* b,
                          int64_t ldb, double beta, void* c, int64_t ldc, void* workspace, size_t workspace_size,
                          void* stream) {
  return temper_gemm_strided_batched(library, type, c_type, trans_a, trans_b, m, n, k, alpha, a, lda, 0, b, ldb, 0,
                                     beta, c, ldc, 0, 1, workspace, workspace_size, stream);
}

temper_status temper_gemm_strided_batched(temper_library* library, temper_type type, temper_type c_type, char trans_a,
                                          char trans_b, int64_t m, int64_t n, int64_t k, double alpha, const void* a,
                                          int64_t lda, int64_t stride_a, const void* b, int64_t ldb, int64_t stride_b,
                                          double beta, void* c, int64_t ldc, int64_t stride_c, int64_t batch,
                                          void* workspace, size_t workspace_size, void* stream) {
  return guarded([&] {
    given(library, "library");
    if (workspace == nullptr) workspace_size = 0;
    if (alpha == 0 && k > 0) k = 0;  // BLAS then reads neither a nor b, so a NaN there must not reach c
    const BlasCall call{type,
                        c_type,
                        trans_a,
                        trans_b,
                        m,
                        n,
                        k,
                        lda,
                        ldb,
                        ldc,
                        batch,
                        stride_a,
                        stride_b,
                        stride_c,
                        FieldValue::of_scalar(alpha).value,
                        FieldValue::of_scalar(beta).value,
                        as_limit(workspace_size)};
    const std::array buffers = {const_cast<void*>(a), const_cast<void*>(b), c, c};
    library->blas_plans.find(call, library->runtime)
        ->run(buffers, std::array{alpha, beta}, {static_cast<std::byte*>(workspace), workspace_size}, stream);
  });
}

temper_status temper_malloc(temper_library* library, size_t size, void** memory) {
  return guarded([&] {
    *given(memory, "memory") = nullptr;
    if (size > 0) *memory = device_of(library).allocate(size);
  });
}

void temper_free(temper_library* library, void* memory) {
  const ForkGuard guard;
  if (library != nullptr && memory != nullptr) library->runtime->device->release(memory);
}

temper_status temper_upload(temper_library* library, void* to, const void* host, size_t size) {
  return guarded([&] {
    if (size > 0) device_of(library).upload(given(to, "to"), given(host, "host"), size, nullptr);
  });
}

temper_status temper_download(temper_library* library, void* host, const void* from, size_t size) {
  return guarded([&] {
    if (size > 0) device_of(library).download(given(host, "host"), given(from, "from"), size, nullptr);
  });
}

temper_status temper_router_create(const char* name, const char* operation, const char* const* fields,
                                   size_t field_count, const char* device, temper_router** router) {
  return guarded([&] {
    *given(router, "router") = nullptr;
    const ProblemForm form(find_operation(given(operation, "operation")), field_names(fields, field_count));
    *router = new temper_router{Router(given(name, "name"), form, given(device, "device"))};
  });
}

void temper_router_destroy(temper_router* router) {
  const ForkGuard guard;
  delete router;
}

int64_t temper_router_value(const char* name) { return name == nullptr ? TEMPER_DEFAULT_VALUE : symbol(name); }

temper_route* temper_router_find(temper_router* router, const int64_t* values, size_t value_count,
                                 const double* scalars, size_t scalar_count, void* stream) {
  if (router == nullptr) return nullptr;
  const ForkGuard guard;
  return reinterpret_cast<temper_route*>(router->router.find({values, value_count}, {scalars, scalar_count}, stream));
}

void temper_router_decline(temper_router* router, const char* reason) {
  const ForkGuard guard;
  if (router != nullptr && reason != nullptr) router->router.decline(reason);
}

size_t temper_route_workspace_size(temper_route* route) {
  return route == nullptr ? 0 : route_of(route).workspace_bytes();
}

int temper_route_run(temper_route* route, void* const* buffers, size_t buffer_count, const double* scalars,
                     size_t scalar_count, void* workspace, size_t workspace_size, void* stream) {
  if (route == nullptr) return 0;
  const ForkGuard guard;
  const std::span offered(static_cast<std::byte*>(workspace), workspace == nullptr ? 0 : workspace_size);
  return route_of(route).run({buffers, buffer_count}, {scalars, scalar_count}, offered, stream) ? 1 : 0;
}
