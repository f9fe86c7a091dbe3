temper_test(solvers temper_measure adapters_test.cpp choice_test.cpp)
temper_use_stand_ins(solvers_test)
add_dependencies(solvers_test temper_program)
target_compile_definitions(solvers_test PRIVATE TEMPER_PROGRAM="$<TARGET_FILE:temper_program>")

# Gives the tests the target's path as MACRO.
function(temper_show_to_solver_tests target macro)
  add_dependencies(solvers_test ${target})
  target_compile_definitions(solvers_test PRIVATE ${macro}="$<TARGET_FILE:${target}>")
endfunction()

function(temper_stand_in_library name)
  add_library(${name} SHARED ${name}.cpp)
  target_compile_options(${name} PRIVATE -O0)
  set_target_properties(${name} PROPERTIES CXX_VISIBILITY_PRESET default
                                           LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  string(TOUPPER ${name} macro)
  temper_show_to_solver_tests(${name} ${macro})
endfunction()

temper_plug_in(toy ${CMAKE_CURRENT_BINARY_DIR} toy.c)
temper_show_to_solver_tests(toy_solver TOY_PLUG_IN)

temper_stand_in_library(stand_in_pim)
target_include_directories(stand_in_pim PUBLIC pim_sdk)
target_link_libraries(stand_in_pim PRIVATE ${CMAKE_DL_LIBS})
temper_plug_in(pim_on_stand_in ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/solvers/pim.cpp)
target_link_libraries(pim_on_stand_in_solver PRIVATE stand_in_pim)
temper_show_to_solver_tests(pim_on_stand_in_solver PIM_PLUG_IN)

temper_stand_in_library(stand_in_rocm_blas)
target_compile_options(stand_in_rocm_blas PRIVATE -O2)  # blas_benchmarks times calls to it
target_link_libraries(stand_in_rocm_blas PRIVATE ${CMAKE_DL_LIBS})
target_include_directories(stand_in_rocm_blas PRIVATE ${PROJECT_SOURCE_DIR}/solvers)
temper_show_to_solver_tests(hipblaslt_solver HIPBLASLT_PLUG_IN)
temper_show_to_solver_tests(rocblas_solver ROCBLAS_PLUG_IN)

if(TARGET cublaslt_solver)
  temper_stand_in_library(stand_in_cublaslt)
  target_include_directories(stand_in_cublaslt SYSTEM PRIVATE ${CUBLASLT_INCLUDE_DIR})
  temper_show_to_solver_tests(cublaslt_solver CUBLASLT_PLUG_IN)
endif()
