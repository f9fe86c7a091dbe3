/* out = 3 a + b, with the 3 given at the run and not in the plan. */
#include "example.h"

enum { SIZE = 1001 };

static float a[SIZE], b[SIZE], out[SIZE];

int main(int argc, char** argv) {
  temper_library* library = open_library(argc, argv);
  for (int i = 0; i < SIZE; ++i) a[i] = small_integer(), b[i] = small_integer();

  /* `other` lets each run give its own alpha1. With a limit of 0, the plan needs no workspace. */
  temper_plan* plan = NULL;
  check(temper_plan_create(library, "op=elementwise dtype=fp32 function=add size=1001 alpha1=other", 0, &plan));

  void* const buffers[] = {copy_to_device(library, a, sizeof a), copy_to_device(library, b, sizeof b),
                           allocate(library, sizeof out)};
  const double scalars[] = {3, 1, 0}; /* alpha1, alpha2, beta */
  check(temper_run(plan, buffers, 3, scalars, 3, NULL, 0, NULL));
  check(temper_download(library, out, buffers[2], sizeof out));

  int wrong = 0;
  for (int i = 0; i < SIZE; ++i) wrong += out[i] != 3 * a[i] + b[i];
  const int status = report(plan, wrong, SIZE);

  for (int i = 0; i < 3; ++i) temper_free(library, buffers[i]);
  temper_plan_destroy(plan);
  temper_close(library);
  return status;
}
