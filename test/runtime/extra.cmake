add_dependencies(runtime_test examples)
target_compile_definitions(runtime_test PRIVATE TEMPER_EXAMPLES="$<TARGET_FILE_DIR:gemm_example>")
