# Half of a small file's compile time goes on the standard library and GoogleTest, so a clean build parses them once.
# A compiler cache does better on later builds, and does not work with precompiled headers.
include(CMakeDependentOption)
cmake_dependent_option(TEMPER_PRECOMPILE "Precompile the common headers" ON "NOT CMAKE_CXX_COMPILER_LAUNCHER" OFF)

# Precompiles the common headers and HEADERS, for targets that have the same OPTIONS and LIBRARIES.
function(temper_precompile name)
  if(NOT TEMPER_PRECOMPILE)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;OPTIONS;LIBRARIES")
  file(CONFIGURE OUTPUT empty.cpp CONTENT "")
  add_library(precompiled_${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  target_compile_options(precompiled_${name} PRIVATE ${arg_OPTIONS})
  target_link_libraries(precompiled_${name} PRIVATE fmt::fmt Threads::Threads ${arg_LIBRARIES})
  target_precompile_headers(
    precompiled_${name} PRIVATE <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <mutex> <numeric>
    <optional> <random> <ranges> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/core.h> ${arg_HEADERS})
endfunction()

function(temper_use_precompiled target name)
  if(TEMPER_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM precompiled_${name})
  endif()
endfunction()
