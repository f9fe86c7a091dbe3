# `cmake --install` and `cpack`. The installed tree finds its parts by relative paths, so it may be moved.
include(CMakePackageConfigHelpers)

set(inputs ${CMAKE_CURRENT_LIST_DIR}/install)
set(generated ${PROJECT_BINARY_DIR}/install)
set(data_dir ${CMAKE_INSTALL_DATADIR}/temper)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/temper)

install(TARGETS temper_program temper-blas)
install(TARGETS temper EXPORT temper INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(SKBUILD)
  temper_install_private_libraries()
endif()
if(TARGET temper-mpi)
  install(TARGETS temper-mpi)
endif()
if(TEMPER_PLUG_INS)
  install(TARGETS ${TEMPER_PLUG_INS} DESTINATION ${CMAKE_INSTALL_LIBDIR}/temper-solvers)
endif()
install(DIRECTORY include/temper TYPE INCLUDE)
install(DIRECTORY problems templates DESTINATION ${data_dir})
install(DIRECTORY DESTINATION ${data_dir}/logic)
install(DIRECTORY logic DESTINATION ${data_dir} OPTIONAL PATTERN "emu-*" EXCLUDE PATTERN ".*" EXCLUDE)
install(DIRECTORY docs examples TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC OPTIONAL)
install(FILES ${inputs}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME temper)

# The man page is the program's own help, so the two cannot disagree.
install(CODE "set(program \"$<TARGET_FILE:temper_program>\")\nset(page \"${generated}/temper.1\")")
install(SCRIPT ${inputs}/man_page.cmake)
install(FILES ${generated}/temper.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

configure_package_config_file(${inputs}/temper-config.cmake.in ${generated}/temper-config.cmake
                              INSTALL_DESTINATION ${package_dir} PATH_VARS data_dir)
write_basic_package_version_file(${generated}/temper-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${generated}/temper-config.cmake ${generated}/temper-config-version.cmake DESTINATION ${package_dir})
install(EXPORT temper NAMESPACE temper:: FILE temper-targets.cmake DESTINATION ${package_dir})

file(RELATIVE_PATH pkgconfig_to_prefix ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
configure_file(${inputs}/temper.pc.in ${generated}/temper.pc @ONLY)
install(FILES ${generated}/temper.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Temper project")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)  # for the emulator
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "hip-runtime-amd | libamdhip64-dev")
include(CPack)
