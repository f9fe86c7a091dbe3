/* Takes calls from a vendor's library where Temper has beaten it. This is for code that stands between an application
 * and that library, such as Temper's own preloaded BLAS layer. docs/run.md has the rule, and the variables that set it
 * up.
 *
 *   temper_route* route = temper_router_find(router, values, value_count, scalars, scalar_count, stream);
 *   if (!temper_route_run(route, buffers, buffer_count, scalars, scalar_count, NULL, 0, stream)) call_the_vendor();
 *
 * No call compiles, starts a process or fails: whatever goes wrong, the vendor gets the call, and the process warns
 * once. Routers and routes may be used from many threads.
 */
#ifndef TEMPER_ROUTER_H
#define TEMPER_ROUTER_H

#include "temper.h"

#ifdef __cplusplus
extern "C" {
#endif

/* One of the vendor's libraries or operators, and the choices that were made for its problems. */
typedef struct temper_router temper_router;

/* A problem that Temper serves, with its code loaded. It lives as long as its router. */
typedef struct temper_route temper_route;

/* `name`, such as "rocblas", is what TEMPER_OPERATORS and the counts know it by. `operation` is a built-in one, and
 * `fields` are as in temper_signature_create. `device` is "hip" or "cuda", for the GPU that is current at each call,
 * or one device's name. */
TEMPER_API temper_status temper_router_create(const char* name, const char* operation, const char* const* fields,
                                              size_t field_count, const char* device, temper_router** router);
TEMPER_API void temper_router_destroy(temper_router* router);

/* The value that stands for a type or a choice, such as "bf16". */
TEMPER_API int64_t temper_router_value(const char* name);

/* Records one call, and gives its route, or NULL if the vendor keeps it. A problem's first call decides.
 * `values` has one for each of the router's fields, and `scalars` all of the operation's. */
TEMPER_API temper_route* temper_router_find(temper_router* router, const int64_t* values, size_t value_count,
                                            const double* scalars, size_t scalar_count, void* stream);

/* Counts a call that the caller cannot state as a problem, under a few words that say why. */
TEMPER_API void temper_router_decline(temper_router* router, const char* reason);

TEMPER_API size_t temper_route_workspace_size(temper_route* route);

/* Queues the call that found the route, and returns 1. With 0 the vendor must serve it, as for a NULL route or a
 * misaligned pointer. The arguments are temper_run's, with the scalars that found the route. If the workspace is too
 * small, one that libtemper keeps for the stream serves, except during a capture. */
TEMPER_API int temper_route_run(temper_route* route, void* const* buffers, size_t buffer_count, const double* scalars,
                                size_t scalar_count, void* workspace, size_t workspace_size, void* stream);

#ifdef __cplusplus
}
#endif

#endif
