# The GPU device is tested against stand-ins for the vendors' libraries, built from their real headers.
function(temper_stand_in name)
  add_library(${name} MODULE ${ARGN})
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/test)
  target_compile_options(${name} PRIVATE -O0)
  target_link_options(${name} PRIVATE LINKER:-Bsymbolic)
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET default
                                           LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(gpu_test ${name})
  string(TOUPPER ${name} macro)
  target_compile_definitions(gpu_test PRIVATE ${macro}="$<TARGET_FILE:${name}>")
endfunction()

temper_test(gpu temper_jit hip_test.cpp)
target_link_libraries(gpu_test PRIVATE hip_headers)

temper_stand_in(stand_in_hip stand_in_hip.cpp stand_in_hiprtc.cpp)
target_link_libraries(stand_in_hip PRIVATE temper_jit hip_headers)

find_path(CUDA_INCLUDE_DIR cuda.h HINTS $ENV{CUDA_PATH}/include /usr/local/cuda/include)
if(CUDA_INCLUDE_DIR)
  temper_stand_in(stand_in_cuda stand_in_cuda.cpp)
  target_link_libraries(stand_in_cuda PRIVATE fmt::fmt)
  target_include_directories(stand_in_cuda SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
  target_sources(gpu_test PRIVATE cuda_test.cpp)
  target_include_directories(gpu_test SYSTEM PRIVATE ${CUDA_INCLUDE_DIR})
  target_compile_definitions(gpu_test PRIVATE CUDA_STUB="${CUDA_INCLUDE_DIR}/../lib64/stubs/libcuda.so")
endif()
