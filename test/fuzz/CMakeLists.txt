# The logic layer's reader is compiled in, which spares a sanitized build of the devices and compilers.
add_executable(fuzz targets.cpp ${PROJECT_SOURCE_DIR}/tuner/logic/logic.cpp ${PROJECT_SOURCE_DIR}/tuner/logic/logic_file.cpp)
target_link_libraries(fuzz PRIVATE temper_space)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
file(GLOB importers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tuner/interop/import/*.cpp)
foreach(name importer python_list t1_file)
  list(APPEND importers ${PROJECT_SOURCE_DIR}/tuner/interop/${name}.cpp)
endforeach()
target_sources(fuzz PRIVATE ${importers})
