temper_precompile(layers)

# A layer is one folder and one static library, and may use only the layers declared before it.
set(layers_so_far fmt::fmt Threads::Threads)
macro(temper_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
  if(sources)
    add_library(temper_${name} STATIC ${sources})
    target_include_directories(temper_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
    target_link_libraries(temper_${name} PUBLIC ${layers_so_far} PRIVATE ${ARGN})
    temper_use_precompiled(temper_${name} layers)
    set(layers_so_far temper_${name})
  endif()
endmacro()

temper_layer(core)
temper_layer(base spdlog::spdlog yaml-cpp::yaml-cpp nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
temper_layer(problem)
temper_layer(space)
temper_layer(device hip_headers Boost::context)
temper_layer(jit hip_headers)
temper_layer(logic)
temper_layer(runtime)
temper_layer(measure)
temper_layer(search Eigen3::Eigen)
# At -O0, fmt's pragmas in a precompiled header break the intrinsics that Eigen calls.
set_source_files_properties(search/curve_fit.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
temper_layer(tune)
temper_layer(import ZLIB::ZLIB)
temper_layer(export)
temper_layer(report)
temper_layer(cli Boost::program_options benchmark::benchmark)

file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/templates/* core/*)
add_custom_command(
  OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=embedded_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded_files} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
target_sources(temper_base PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
target_include_directories(temper_base SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
set_source_files_properties(runtime/c_api.cpp PROPERTIES COMPILE_DEFINITIONS TEMPER_VERSION="${PROJECT_VERSION}")
file(RELATIVE_PATH bin_to_lib ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH bin_to_data ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_property(SOURCE base/installation.cpp PROPERTY COMPILE_DEFINITIONS TEMPER_BIN_TO_LIB="${bin_to_lib}"
                                                                       TEMPER_BIN_TO_DATA="${bin_to_data}")

foreach(name interface.h verify.hip)
  string(MAKE_C_IDENTIFIER ${name} variable)
  file(READ measure/kernels/${name} ${variable})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS measure/kernels/${name})
endforeach()
configure_file(measure/kernels/kernel_files.h.in generated/measure/kernel_files.h @ONLY)
target_include_directories(temper_measure SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

foreach(kind html css js)
  file(READ report/page/report.${kind} page_${kind})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS report/page/report.${kind})
endforeach()
configure_file(report/page/page_files.h.in generated/report/page_files.h @ONLY)
target_include_directories(temper_report SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# libtemper is the C API, with the layers up to runtime linked in and hidden.
add_library(temper SHARED runtime/c_api.cpp)
add_library(temper::temper ALIAS temper)
target_include_directories(temper PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(temper PRIVATE temper_runtime)
target_link_options(temper PRIVATE -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/runtime/exports.map)
target_link_options(temper PRIVATE -Wl,-z,nodelete)  # the recorder's thread outlives dlclose
set_target_properties(temper PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# libtemper-blas is preloaded into every process of an application, so it needs only the C library: a second C++ library
# could displace the application's own. It opens libtemper at the first call.
file(GLOB hooks CONFIGURE_DEPENDS intercept/*.cpp)
add_library(temper-blas SHARED ${hooks})
add_dependencies(temper-blas temper)
target_include_directories(temper-blas PRIVATE . ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/solvers)
target_compile_definitions(temper-blas PRIVATE TEMPER_SONAME="$<TARGET_SONAME_FILE_NAME:temper>")
target_link_libraries(temper-blas PRIVATE ${CMAKE_DL_LIBS})
target_link_options(temper-blas PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections,--as-needed,--exclude-libs,ALL
                                        -Wl,--version-script=${CMAKE_CURRENT_SOURCE_DIR}/intercept/exports.map)

target_compile_definitions(temper_cli PRIVATE TEMPER_VERSION="${PROJECT_VERSION}")
add_executable(temper_program cli/main.cpp)
target_link_libraries(temper_program PRIVATE temper_cli)
set_target_properties(temper_program PROPERTIES OUTPUT_NAME temper)

find_package(MPI COMPONENTS C QUIET)
if(MPI_C_FOUND)
  add_executable(temper-mpi cli/mpi_main.cpp)
  target_compile_definitions(temper-mpi PRIVATE OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
  target_link_libraries(temper-mpi PRIVATE temper_cli MPI::MPI_C)
endif()
