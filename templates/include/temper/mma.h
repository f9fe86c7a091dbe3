// Matrix cores behind one interface: MFMA and WMMA on AMD, mma.sync on NVIDIA.
//
// Mma<A, B, Size> multiplies `size` rows of a by `size` columns of b, over `depth` values of k. Rows and columns are
// both called lines. A lane's Operand holds `run` consecutive values of k, from first_k(lane), for each of the lines
// line(lane), line(lane) + span and so on. Element i of its Sums is at row(lane, i), column(lane, i).
//
// The hardware may pair the values of k in another order; that changes nothing, since a and b share the order.
#pragma once

namespace temper {

template <class T>
using SumOf = Conditional<is_same<T, fp64>, fp64, Conditional<is_real<T>, fp32, int32>>;

}  // namespace temper

#if TEMPER_SM
#include "temper/mma_nvidia.h"
#else
#include "temper/mma_amd.h"
#endif
