# For the GEMM templates that multiply with mma.h.
include: [temper/gemm.yaml]
applies:
  - the matrix cores must have the type: dtype in device.matrix_types or uses_xf32
  - a and b must have one type, or be 8-bit reals of one kind: >-
      b_dtype == dtype or (dtype in ('e4m3', 'e5m2') and b_dtype in ('e4m3', 'e5m2'))
      or (dtype in ('e4m3fnuz', 'e5m2fnuz') and b_dtype in ('e4m3fnuz', 'e5m2fnuz'))
  - compute must suit dtype: (compute == 'fp64') == (dtype == 'fp64') and (compute == 'int32') == (dtype == 'int8')
  - no long dot products: max(m, n) > 8 or k < 4096
    reason: they would leave the matrix cores nearly empty
specialize: [dtype, b_dtype, out_dtype, compute, layout, scale_a, scale_b, bias, activation]
derived:
  bytes: sizeof(dtype)
  uses_xf32: dtype == 'fp32' and compute == 'xf32' and compute in device.matrix_types
  sum_bytes: max(4, bytes)
