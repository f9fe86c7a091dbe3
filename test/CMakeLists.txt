find_package(GTest REQUIRED)
include(GoogleTest)

# test/ mirrors tuner/: each layer's folder becomes one program. A folder's own extra.cmake adds what else it needs.
foreach(layer base problem space device jit logic runtime measure search tune interop report cli)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  if(sources)
    add_executable(${layer}_test ${sources})
    target_include_directories(${layer}_test PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${layer}_test PRIVATE TEMPER_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    target_compile_options(${layer}_test PRIVATE -O0)
    target_link_libraries(${layer}_test PRIVATE temper_${layer} GTest::gmock_main)
    set_target_properties(${layer}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    include(${layer}/extra.cmake OPTIONAL)
    gtest_discover_tests(${layer}_test DISCOVERY_MODE PRE_TEST
                         PROPERTIES LABELS ${layer} ENVIRONMENT TEMPER_CACHE=${PROJECT_BINARY_DIR}/cache)
  endif()
endforeach()
