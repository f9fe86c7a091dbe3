# The model does a GPU's arithmetic, so unlike the tests it is optimised.
add_library(hopper_model STATIC im2col.cpp lds.cpp model.cpp threads.cpp gemm_check.cpp conv_check.cpp attention_check.cpp)
target_compile_definitions(hopper_model PRIVATE TEMPER_MODEL_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(hopper_model PRIVATE -O3)
target_link_libraries(hopper_model PUBLIC temper_jit PRIVATE Boost::context)

temper_test(hopper hopper_model gemm_test.cpp conv_test.cpp attention_test.cpp descriptor_test.cpp)
