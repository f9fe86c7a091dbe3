add_dependencies(runtime_test gemm_example)
target_compile_definitions(runtime_test PRIVATE TEMPER_GEMM_EXAMPLE="$<TARGET_FILE:gemm_example>")
