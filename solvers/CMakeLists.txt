# Plug-ins for outside solvers. Those for AMD's libraries are always built, and the others where their makers'
# headers are found: see docs/solvers.md.
add_custom_target(solvers)

# NAME.so in FOLDER, which exports only temper_solvers.
function(temper_plug_in name folder)
  add_library(${name}_solver MODULE ${ARGN})
  target_include_directories(${name}_solver PRIVATE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/solvers)
  target_link_options(${name}_solver PRIVATE LINKER:--version-script=${PROJECT_SOURCE_DIR}/solvers/exports.map
                                             LINKER:--as-needed)
  target_link_libraries(${name}_solver PRIVATE ${CMAKE_DL_LIBS})
  set_target_properties(${name}_solver PROPERTIES PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${folder}
                                                  INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

macro(temper_shipped_plug_in name)
  temper_plug_in(${name} ${PROJECT_BINARY_DIR}/temper-solvers ${name}.cpp)
  add_dependencies(solvers ${name}_solver)
  list(APPEND plug_ins ${name}_solver)
endmacro()

set(plug_ins "")

find_path(CUBLASLT_INCLUDE_DIR cublasLt.h HINTS $ENV{CUDA_PATH}/include $ENV{CUDA_HOME}/include /usr/local/cuda/include)
if(CUBLASLT_INCLUDE_DIR)
  temper_shipped_plug_in(cublaslt)
  target_include_directories(cublaslt_solver SYSTEM PRIVATE ${CUBLASLT_INCLUDE_DIR})
  target_link_libraries(cublaslt_solver PRIVATE temper_base)
endif()

foreach(name hipblaslt rocblas)
  temper_shipped_plug_in(${name})
  target_link_libraries(${name}_solver PRIVATE temper_base)
endforeach()

set(rocm $ENV{ROCM_PATH} /opt/rocm)
find_path(PIM_INCLUDE_DIR pim_runtime_api.h HINTS $ENV{PIM_PATH} ${rocm} PATH_SUFFIXES include)
find_library(PIM_LIBRARY PimRuntime HINTS $ENV{PIM_PATH} ${rocm} PATH_SUFFIXES lib)
if(PIM_INCLUDE_DIR AND PIM_LIBRARY)
  temper_shipped_plug_in(pim)
  target_include_directories(pim_solver SYSTEM PRIVATE ${PIM_INCLUDE_DIR})
  target_link_libraries(pim_solver PRIVATE hip_headers ${PIM_LIBRARY})
endif()

set(TEMPER_PLUG_INS ${plug_ins} PARENT_SCOPE)
