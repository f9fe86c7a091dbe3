add_executable(gemm_example gemm.c)
target_link_libraries(gemm_example PRIVATE temper)
