/* Causal attention in bf16, checked against a plain softmax. */
#include <math.h>
#include <string.h>

#include "example.h"

enum { HEADS = 2, SEQ = 19, DIM = 32, ELEMENTS = HEADS * SEQ * DIM };

typedef uint16_t bf16; /* the upper half of a float */

static bf16 q[HEADS][SEQ][DIM], k[HEADS][SEQ][DIM], v[HEADS][SEQ][DIM], o[HEADS][SEQ][DIM];

static bf16 narrow(float value) {
  uint32_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return (bf16)(bits >> 16);
}

static float widen(bf16 value) {
  const uint32_t bits = (uint32_t)value << 16;
  float result = 0;
  memcpy(&result, &bits, sizeof result);
  return result;
}

static double expected(int head, int query, int column) {
  double total = 0, sum = 0;
  for (int key = 0; key <= query; ++key) {
    double score = 0;
    for (int i = 0; i < DIM; ++i) score += widen(q[head][query][i]) * widen(k[head][key][i]);
    const double weight = exp(score / sqrt(DIM));
    total += weight;
    sum += weight * widen(v[head][key][column]);
  }
  return sum / total;
}

int main(int argc, char** argv) {
  temper_library* library = open_library(argc, argv);
  for (int i = 0; i < ELEMENTS; ++i) {
    const int head = i / DIM / SEQ, row = i / DIM % SEQ, column = i % DIM;
    q[head][row][column] = narrow(small_integer() / 2);
    k[head][row][column] = narrow(small_integer() / 2);
    v[head][row][column] = narrow(small_integer() / 4);
  }

  temper_plan* plan = NULL;
  check(temper_plan_create(library, "op=attention dtype=bf16 heads=2 seq_q=19 seq_k=19 head_dim=32 mask=causal",
                           TEMPER_NO_WORKSPACE_LIMIT, &plan));
  const size_t workspace_size = temper_plan_workspace_size(plan);
  void* workspace = allocate(library, workspace_size);

  /* The bias, the log-sum-exp and the sequences' starts are not used, and are left off the end. */
  void* const buffers[] = {copy_to_device(library, q, sizeof q), copy_to_device(library, k, sizeof k),
                           copy_to_device(library, v, sizeof v), allocate(library, sizeof o)};
  check(temper_run(plan, buffers, 4, NULL, 0, workspace, workspace_size, NULL));
  check(temper_download(library, o, buffers[3], sizeof o));

  /* The weights and the result are each rounded to bf16's 8 bits, and every value is below 1. */
  int wrong = 0;
  for (int i = 0; i < ELEMENTS; ++i) {
    const int head = i / DIM / SEQ, row = i / DIM % SEQ, column = i % DIM;
    wrong += !(fabs(widen(o[head][row][column]) - expected(head, row, column)) <= 2.0 / 256);
  }
  const int status = report(plan, wrong, ELEMENTS);

  for (int i = 0; i < 4; ++i) temper_free(library, buffers[i]);
  temper_free(library, workspace);
  temper_plan_destroy(plan);
  temper_close(library);
  return status;
}
