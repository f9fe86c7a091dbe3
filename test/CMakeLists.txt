find_package(GTest REQUIRED)
include(GoogleTest)
temper_precompile(tests HEADERS <gmock/gmock.h> OPTIONS -O0 -fPIE LIBRARIES GTest::gmock)

# In seconds. It only ends a test that hangs, so it is several times what the slowest takes on two busy cores.
set(test_timeout 900)

# The program NAME_test, whose tests have the label NAME.
function(temper_test name library)
  add_executable(${name}_test ${ARGN})
  target_include_directories(${name}_test PRIVATE ${PROJECT_SOURCE_DIR}/test)
  target_compile_definitions(${name}_test PRIVATE TEMPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE ${library} GTest::gmock_main)
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test)
  temper_use_precompiled(${name}_test tests)
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST
                       PROPERTIES LABELS ${name} TIMEOUT ${test_timeout} ENVIRONMENT TEMPER_CACHE=${PROJECT_BINARY_DIR}/cache)
endfunction()

# test/ mirrors tuner/: each layer's folder becomes one program. A folder's own extra.cmake adds what else it needs.
foreach(layer core base problem space device jit logic runtime measure search tune import report cli)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  if(sources)
    temper_test(${layer} temper_${layer} ${sources})
    include(${layer}/extra.cmake OPTIONAL)
  endif()
endforeach()

add_subdirectory(device/gpu)
add_subdirectory(export)
add_subdirectory(hopper)
add_subdirectory(install)
add_subdirectory(production)
add_subdirectory(solvers)
add_subdirectory(intercept)
add_subdirectory(templates)
add_subdirectory(benchmarks)
if(TEMPER_SANITIZE MATCHES fuzzer)
  add_subdirectory(fuzz)
endif()
