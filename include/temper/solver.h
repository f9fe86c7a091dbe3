/* Outside solvers: what a plug-in exports, so that Temper can verify and time it, and run it where it wins.
 *
 *   start -> applies -> prepare -> workspace_size, alignment -> run ... -> release
 *
 * A plug-in needs only this header, and does not link to libtemper. A function that returns text gives NULL for
 * success, and otherwise the reason, which must stay valid until the thread's next call. None may throw. The device's
 * context is current in every call but `start`, and any call may come from any thread.
 */
#ifndef TEMPER_SOLVER_H
#define TEMPER_SOLVER_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TEMPER_SOLVER_INTERFACE 1

/* A `run` whose reason starts with this has written nothing, and Temper's own kernel serves that run. */
#define TEMPER_SOLVER_DECLINES "it declines: "

typedef struct temper_solver_field {
  const char* name;
  const char* text; /* as in logic files: "bf16", "TN", "4096"; a scalar is "0", "1" or "other" */
  int64_t number;   /* of a size or a stride */
} temper_solver_field;

/* Valid only during the call that is given it. */
typedef struct temper_solver_problem {
  const char* device;                /* "cuda:0", "hip:1" or "emu:gfx942" */
  const char* operation;             /* "gemm" */
  const temper_solver_field* fields; /* all of the operation's, with their defaults filled in */
  size_t field_count;
} temper_solver_problem;

typedef enum temper_solver_flag {
  /* A vendor's library, whose first variant is its default and so the baseline. It is tried only with --vendor. */
  TEMPER_SOLVER_VENDOR = 1,
  /* It allocates or waits, and so cannot be captured in a graph. It runs on the default stream, and Temper waits for
   * the caller's work before it and for its own after it. */
  TEMPER_SOLVER_BLOCKS = 2
} temper_solver_flag;

/* Takes one way to solve a problem, as NAME=VALUE words such as "tile=23 split_k=2", or "" for the only way. */
typedef void temper_solver_offer(void* offers, const char* variant);

typedef struct temper_solver {
  const char* name; /* letters, digits and '_' */
  unsigned flags;

  /* Whether it can be used on this machine. It precedes the rest, and may be called again. `version` gets a text that
   * lasts, and that changes when earlier measurements no longer hold. */
  const char* (*start)(const char** version);

  /* Calls offer(offers, variant) for each variant that is worth timing, or says why it does not apply. */
  const char* (*applies)(const temper_solver_problem* problem, temper_solver_offer* offer, void* offers);

  /* `variant` is one that it has just offered for this problem. */
  const char* (*prepare)(const temper_solver_problem* problem, const char* variant, void** plan);

  size_t (*workspace_size)(const void* plan);

  /* A power of two up to 256, which each buffer's address must be a multiple of. */
  size_t (*alignment)(const void* plan);

  /* As temper_run, with every buffer and scalar of the operation. One plan may run on many threads at once. */
  const char* (*run)(void* plan, void* const* buffers, const double* scalars, void* workspace, void* stream);

  /* Its runs may still be queued. */
  void (*release)(void* plan);
} temper_solver;

/* The plug-in's one export: its solvers, and then NULL. For an `interface_version` that it was not built for, NULL. */
__attribute__((visibility("default"))) const temper_solver* const* temper_solvers(int interface_version);

#ifdef __cplusplus
}
#endif

#endif
