# Installation, and the Debian package. The programs find each other and the data relative to their own place
# (base/data.c), so these folders are fixed, and the whole may be moved.
get_target_property(COMPANIONS llkfuzz MANUALLY_ADDED_DEPENDENCIES)
if(NOT COMPANIONS)
    set(COMPANIONS "")
endif()
install(TARGETS llkfuzz ${COMPANIONS} DESTINATION lib/llkfuzz)
install(CODE [[
    file(MAKE_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin")
    file(CREATE_LINK ../lib/llkfuzz/llkfuzz "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/llkfuzz" SYMBOLIC)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_PREFIX}/bin/llkfuzz")
]])
foreach(folder corpora generators/kernels harness/guest)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${folder}/ DESTINATION share/llkfuzz/${folder} USE_SOURCE_PERMISSIONS)
endforeach()
install(FILES ${PROJECT_SOURCE_DIR}/harness/simulator/observer.py DESTINATION share/llkfuzz/harness/simulator)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/llkfuzz)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/llkfuzz)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME llkfuzz)

# The manual page is made while installing, so that building the one target llkfuzz is enough.
install(CODE "set(manual_command [[${CMAKE_CURRENT_SOURCE_DIR}/manual.sh]] [[$<TARGET_FILE:llkfuzz>]])")
install(CODE [[
    set(manual "${CMAKE_INSTALL_PREFIX}/share/man/man1/llkfuzz.1")
    file(MAKE_DIRECTORY "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/share/man/man1")
    execute_process(COMMAND ${manual_command} OUTPUT_FILE "$ENV{DESTDIR}${manual}" COMMAND_ERROR_IS_FATAL ANY)
    list(APPEND CMAKE_INSTALL_MANIFEST_FILES "${manual}")
]])

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The llkfuzz maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "fuzzing and conformance harness for Tenstorrent kernels")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs Tenstorrent's LLK and dataflow API on a model of the chip, with no card,
and reports missing asserts, configuration hazards and NoC races.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3-pip, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "afl++, bash-completion")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
