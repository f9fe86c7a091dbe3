# The readers of the upper layers are compiled in, which spares a sanitized build of the devices and compilers.
set(tuner ${PROJECT_SOURCE_DIR}/tuner)
file(GLOB readers CONFIGURE_DEPENDS ${tuner}/logic/*.cpp ${tuner}/interop/import/*.cpp)
add_executable(fuzz targets.cpp ${readers} ${tuner}/interop/importer.cpp ${tuner}/interop/python_list.cpp
                    ${tuner}/interop/t1_file.cpp)
target_include_directories(fuzz SYSTEM PRIVATE ${NANOFLANN_INCLUDE_DIR})
target_link_libraries(fuzz PRIVATE temper_space)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
