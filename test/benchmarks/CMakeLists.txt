add_executable(host_benchmarks input.cpp search.cpp selection.cpp)
target_include_directories(host_benchmarks PRIVATE ..)
target_link_libraries(host_benchmarks PRIVATE temper_search benchmark::benchmark_main)
