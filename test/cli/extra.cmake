add_dependencies(cli_test temper_program stand_in_hip)
target_compile_definitions(cli_test PRIVATE TEMPER_PROGRAM="$<TARGET_FILE:temper_program>"
                                            STAND_IN_HIP="$<TARGET_FILE:stand_in_hip>")
if(TARGET temper-mpi)
  add_dependencies(cli_test temper-mpi)
  target_compile_definitions(cli_test PRIVATE TEMPER_MPI_PROGRAM="$<TARGET_FILE:temper-mpi>")
endif()
