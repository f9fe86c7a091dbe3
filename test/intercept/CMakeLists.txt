# A sanitizer's library must be the first that a program loads, so nothing can be preloaded under one.
if(TEMPER_SANITIZE)
  return()
endif()

# An application's calls. It knows nothing of Temper but the numbers in the vendors' interfaces.
add_library(blas_calls STATIC call.cpp rocm_calls.cpp)
target_include_directories(blas_calls PUBLIC .. PRIVATE ${PROJECT_SOURCE_DIR}/tuner ${PROJECT_SOURCE_DIR}/solvers)
target_link_libraries(blas_calls PUBLIC stand_in_rocm_blas ${CMAKE_DL_LIBS})

add_executable(blas_program blas_program.cpp)
target_link_libraries(blas_program PRIVATE blas_calls)

add_library(blas_module MODULE blas_program.cpp)
target_link_libraries(blas_module PRIVATE blas_calls)
set_target_properties(blas_module PROPERTIES CXX_VISIBILITY_PRESET default LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_executable(module_host module_host.cpp)
target_link_libraries(module_host PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(blas_program module_host PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_executable(blas_benchmarks forwarding_benchmark.cpp)
target_link_libraries(blas_benchmarks PRIVATE blas_calls benchmark::benchmark_main)

temper_test(intercept temper_logic hooks_test.cpp run_test.cpp)
temper_use_stand_ins(intercept_test)
add_dependencies(intercept_test temper_program temper-blas solvers blas_program blas_module module_host)
target_compile_definitions(
  intercept_test PRIVATE TEMPER_PROGRAM="$<TARGET_FILE:temper_program>" TEMPER_BLAS="$<TARGET_FILE:temper-blas>"
  BLAS_PROGRAM="$<TARGET_FILE:blas_program>" BLAS_MODULE="$<TARGET_FILE:blas_module>" MODULE_HOST="$<TARGET_FILE:module_host>"
  STAND_IN_ROCM_BLAS="$<TARGET_FILE:stand_in_rocm_blas>")

# cuBLASLt's descriptors work with no GPU, so they are the real ones. cuBLAS makes no handle without a GPU.
find_library(CUBLASLT_LIBRARY cublasLt HINTS ${CUBLASLT_INCLUDE_DIR}/../lib64)
if(TARGET stand_in_cuda AND CUBLASLT_INCLUDE_DIR AND CUBLASLT_LIBRARY)
  add_library(stand_in_cublas SHARED stand_in_cublas.cpp)
  set_target_properties(stand_in_cublas PROPERTIES CXX_VISIBILITY_PRESET default
                                                   LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_include_directories(stand_in_cublas SYSTEM PUBLIC ${CUBLASLT_INCLUDE_DIR})
  target_sources(blas_calls PRIVATE cuda_calls.cpp cuda_headers.cpp)
  target_link_libraries(blas_calls PUBLIC stand_in_cublas ${CUBLASLT_LIBRARY})
  target_compile_definitions(blas_calls PUBLIC HAS_CUBLAS)
  target_compile_definitions(intercept_test PRIVATE HAS_CUBLAS)
endif()
