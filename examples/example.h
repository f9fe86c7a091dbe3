/* What the C examples share. Each runs as `NAME_example [LOGIC [DEVICE]]`, where LOGIC may be a bundle. */
#ifndef TEMPER_EXAMPLE_H
#define TEMPER_EXAMPLE_H

#include <stdio.h>
#include <stdlib.h>
#include <temper/temper.h>

static inline void check(temper_status status) {
  if (status == TEMPER_OK) return;
  fprintf(stderr, "%s\n", temper_last_error());
  exit(EXIT_FAILURE);
}

static inline temper_library* open_library(int argc, char** argv) {
  temper_library* library = NULL;
  check(temper_open(argc > 1 ? argv[1] : NULL, argc > 2 ? argv[2] : NULL, &library));
  return library;
}

/* A real program has hipMalloc or cudaMalloc for these two. */
static inline void* allocate(temper_library* library, size_t size) {
  void* memory = NULL;
  check(temper_malloc(library, size, &memory));
  return memory;
}

static inline void* copy_to_device(temper_library* library, const void* host, size_t size) {
  void* memory = allocate(library, size);
  check(temper_upload(library, memory, host, size));
  return memory;
}

/* Sums of these are exact in any order. */
static inline float small_integer(void) { return (float)(rand() % 7 - 3); }

static inline int report(const temper_plan* plan, int wrong, int elements) {
  printf("%s\n%d of %d elements are wrong\n", temper_plan_kernel(plan), wrong, elements);
  return wrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

#endif
