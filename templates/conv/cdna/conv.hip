// The implicit GEMM on CDNA's main loop.
#include "loop.h"

// After the loop that they run on.
#include "../portable/implicit_kernels.h"
