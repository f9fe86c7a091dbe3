/* A 3 x 3 convolution of one image, with a bias and a ReLU fused in. */
#include "example.h"

enum { H = 7, W = 9, C = 8, K = 16 };

/* NHWC: the channels are innermost, in the filters too. */
static float x[H][W][C], filters[K][3][3][C], bias[K], y[H][W][K];

static float expected(int h, int w, int k) {
  float sum = bias[k];
  for (int r = 0; r < 3; ++r) {
    for (int s = 0; s < 3; ++s) {
      if (h + r < 1 || h + r > H || w + s < 1 || w + s > W) continue;
      for (int c = 0; c < C; ++c) sum += x[h + r - 1][w + s - 1][c] * filters[k][r][s][c];
    }
  }
  return sum > 0 ? sum : 0;
}

int main(int argc, char** argv) {
  temper_library* library = open_library(argc, argv);
  for (int i = 0; i < H * W * C; ++i) x[i / C / W][i / C % W][i % C] = small_integer();
  for (int i = 0; i < K * 9 * C; ++i) filters[i / C / 9][i / C / 3 % 3][i / C % 3][i % C] = small_integer();
  for (int k = 0; k < K; ++k) bias[k] = small_integer();

  const char* problem =
      "op=conv dtype=fp32 layout=NHWC direction=fwd n=1 c=8 k=16 input=7x9 filter=3x3 pad=1 bias=fp32 activation=relu";
  temper_plan* plan = NULL;
  check(temper_plan_create(library, problem, TEMPER_NO_WORKSPACE_LIMIT, &plan));
  const size_t workspace_size = temper_plan_workspace_size(plan);
  void* workspace = allocate(library, workspace_size);

  void* const buffers[] = {copy_to_device(library, x, sizeof x), copy_to_device(library, filters, sizeof filters),
                           allocate(library, sizeof y), copy_to_device(library, bias, sizeof bias)};
  check(temper_run(plan, buffers, 4, NULL, 0, workspace, workspace_size, NULL));
  check(temper_download(library, y, buffers[2], sizeof y));

  int wrong = 0;
  for (int h = 0; h < H; ++h) {
    for (int w = 0; w < W; ++w) {
      for (int k = 0; k < K; ++k) wrong += y[h][w][k] != expected(h, w, k);
    }
  }
  const int status = report(plan, wrong, H * W * K);

  for (int i = 0; i < 4; ++i) temper_free(library, buffers[i]);
  temper_free(library, workspace);
  temper_plan_destroy(plan);
  temper_close(library);
  return status;
}
