/* Multiplies two matrices through libtemper, at a size that was never tuned, and checks the product.
 *
 *   gemm_example [LOGIC [DEVICE]]
 */
#include <stdio.h>
#include <stdlib.h>
#include <temper/temper.h>

enum { M = 67, N = 45, K = 131 };

/* Column-major, as in BLAS. */
static float a[K][M], b[N][K], d[N][M];

static void check(temper_status status) {
  if (status == TEMPER_OK) return;
  fprintf(stderr, "gemm_example: %s\n", temper_last_error());
  exit(EXIT_FAILURE);
}

static void* copy_to_device(temper_library* library, const void* host, size_t size) {
  void* memory = NULL;
  check(temper_malloc(library, size, &memory));
  check(temper_upload(library, memory, host, size));
  return memory;
}

/* Small integers, so that the product is exact in any order of summation. */
static void fill_inputs(void) {
  for (int k = 0; k < K; ++k) {
    for (int m = 0; m < M; ++m) a[k][m] = (float)(rand() % 7 - 3);
    for (int n = 0; n < N; ++n) b[n][k] = (float)(rand() % 7 - 3);
  }
}

static int count_wrong_elements(void) {
  int wrong = 0;
  for (int n = 0; n < N; ++n) {
    for (int m = 0; m < M; ++m) {
      float sum = 0;
      for (int k = 0; k < K; ++k) sum += a[k][m] * b[n][k];
      wrong += d[n][m] != sum;
    }
  }
  return wrong;
}

int main(int argc, char** argv) {
  temper_library* library = NULL;
  check(temper_open(argc > 1 ? argv[1] : NULL, argc > 2 ? argv[2] : NULL, &library));

  char problem[100];
  snprintf(problem, sizeof problem, "op=gemm dtype=fp32 layout=NN m=%d n=%d k=%d", M, N, K);
  temper_plan* plan = NULL;
  check(temper_plan_create(library, problem, TEMPER_NO_WORKSPACE_LIMIT, &plan));

  const size_t workspace_size = temper_plan_workspace_size(plan);
  void* workspace = NULL;
  check(temper_malloc(library, workspace_size, &workspace));

  /* a, b, c and d. With beta 0 there is no c. */
  fill_inputs();
  void* const buffers[] = {copy_to_device(library, a, sizeof a), copy_to_device(library, b, sizeof b), NULL,
                           copy_to_device(library, d, sizeof d)};
  check(temper_run(plan, buffers, 4, NULL, 0, workspace, workspace_size, NULL));
  check(temper_download(library, d, buffers[3], sizeof d));

  const char* const matches[] = {"exact", "nearest", "default"};
  const int wrong = count_wrong_elements();
  printf("%s on %s\n%s kernel: %s\n%d of %d elements are wrong\n", problem, temper_device(library),
         matches[temper_plan_match(plan)], temper_plan_kernel(plan), wrong, M * N);

  for (int i = 0; i < 4; ++i) temper_free(library, buffers[i]);
  temper_free(library, workspace);
  temper_plan_destroy(plan);
  temper_close(library);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
