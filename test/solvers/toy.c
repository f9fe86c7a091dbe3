/* A plug-in in plain C, for fp32 addition on the emulator. It offers the modes that TOY_MODES lists. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "temper/solver.h"

typedef struct Plan {
  char mode[32];
  int64_t size;
} Plan;

static const temper_solver_field* field(const temper_solver_problem* problem, const char* name) {
  const temper_solver_field* each = problem->fields;
  while (strcmp(each->name, name) != 0) ++each;
  return each;
}

static const char* start(const char** version) {
  *version = "1.0";
  return NULL;
}

static const char* applies(const temper_solver_problem* problem, temper_solver_offer* offer, void* offers) {
  if (strcmp(problem->operation, "elementwise") != 0 || strcmp(field(problem, "function")->text, "add") != 0)
    return "it only adds";
  const char* modes = getenv("TOY_MODES");
  char mode[16];
  for (int length = 0; modes != NULL && sscanf(modes, "%15s%n", mode, &length) == 1; modes += length) {
    if (strcmp(mode, "unaskable") == 0) abort();
    char variant[32];
    snprintf(variant, sizeof variant, "mode=%s", mode);
    offer(offers, variant);
  }
  return NULL;
}

static const char* prepare(const temper_solver_problem* problem, const char* variant, void** result) {
  Plan* plan = calloc(1, sizeof(Plan));
  if (plan == NULL) return "out of memory";
  snprintf(plan->mode, sizeof plan->mode, "%s", variant + strlen("mode="));
  plan->size = field(problem, "size")->number;
  *result = plan;
  return NULL;
}

static int is(const Plan* plan, const char* mode) { return strcmp(plan->mode, mode) == 0; }

static size_t workspace_size(const void* plan) { return is(plan, "fast") ? 512 : 0; }

static size_t alignment(const void* plan) { return is(plan, "fast") ? 64 : 4; }

/* Counts its runs at the start of its workspace, so that a test can tell who served. */
static const char* run(void* opaque, void* const* buffers, const double* scalars, void* workspace, void* stream) {
  (void)scalars;
  (void)stream;
  const Plan* plan = opaque;
  const float* a = buffers[0];
  const float* b = buffers[1];
  float* out = buffers[2];
  if (is(plan, "crashing")) abort();
  if (is(plan, "failing") || (is(plan, "fast") && getenv("TOY_FAST_FAILS") != NULL)) return "it gave up";
  if (is(plan, "slow")) usleep(80000);
  if (strncmp(plan->mode, "lag", 3) == 0) usleep(3000);
  if (is(plan, "fast")) ++*(unsigned*)workspace;
  const int skips_last = is(plan, "wrong") || (is(plan, "fussy") && (uintptr_t)out % 256 != 0);
  for (int64_t i = 0; i < plan->size - skips_last; ++i) out[i] = a[i] + b[i];
  return NULL;
}

const temper_solver* const* temper_solvers(int interface_version) {
  static temper_solver toy = {"toy", 0, start, applies, prepare, workspace_size, alignment, run, free};
  static const temper_solver* const all[] = {&toy, NULL};
  toy.flags = getenv("TOY_IS_VENDOR") == NULL ? 0 : TEMPER_SOLVER_VENDOR;
  return interface_version == TEMPER_SOLVER_INTERFACE && getenv("TOY_IS_OUTDATED") == NULL ? all : NULL;
}
