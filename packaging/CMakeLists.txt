# What `cmake --install` installs, and the Debian package that `cpack` makes of it.
include(GNUInstallDirs)

install(CODE "set(source [[${PROJECT_SOURCE_DIR}]])
              set(build [[${PROJECT_BINARY_DIR}]])
              set(manual [[${CMAKE_INSTALL_DATADIR}/doc/mazerunner]])")
install(SCRIPT "${PROJECT_SOURCE_DIR}/cmake/BeforeInstall.cmake")
install(TARGETS mazerunner_traced)
install(FILES mazerunner.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES mazerunner.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES mazerunner.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(SCRIPT "${PROJECT_SOURCE_DIR}/cmake/InstallManual.cmake")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME mazerunner)
set(CPACK_PACKAGE_CONTACT "The MazeRunner project" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze game in SystemVerilog, simulated clock by clock")
set(CPACK_PACKAGE_DESCRIPTION
    "Find the keys, dodge the monsters and reach the exit, alone or in twos.
Every rule and pixel comes from RTL that can also be built for an FPGA.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
