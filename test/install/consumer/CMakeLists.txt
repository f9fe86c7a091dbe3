# A user's project. It finds an installed Temper, or with TEMPER_REPOSITORY fetches and builds one.
cmake_minimum_required(VERSION 3.22)
project(consumer C)

if(TEMPER_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(temper GIT_REPOSITORY ${TEMPER_REPOSITORY} GIT_TAG ${TEMPER_COMMIT})
  FetchContent_MakeAvailable(temper)
else()
  find_package(temper 0.1 REQUIRED)
endif()

add_executable(consumer gemm.c)
target_link_libraries(consumer PRIVATE temper::temper)
