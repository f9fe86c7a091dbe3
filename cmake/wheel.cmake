# A wheel is the installed tree, laid over Python's environment, with its own copies of the libraries that it needs.
# Included before any target is made, so that all of them look there.
set(private_libraries lib/temper)
set(CMAKE_INSTALL_RPATH $ORIGIN/../${private_libraries} $ORIGIN/../../${private_libraries})

function(temper_install_private_libraries)
  install(TARGETS temper_program RUNTIME_DEPENDENCY_SET needed)
  install(RUNTIME_DEPENDENCY_SET needed DESTINATION ${private_libraries}
          PRE_EXCLUDE_REGEXES ^ld-linux "^lib(c|m|dl|rt|pthread|stdc\\+\\+|gcc_s)\\.so")
endfunction()
