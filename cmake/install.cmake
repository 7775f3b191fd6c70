# The game finds its files in ../share/castellan from its executable, so the build tree has the shape of an
# installed one, and the names bin and share are not for GNUInstallDirs to change.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS castellan DESTINATION bin)
set(built_in_folders data maps textures)
install(DIRECTORY ${built_in_folders} DESTINATION share/castellan)

set(manual share/doc/castellan)
install(FILES README.md LICENSE DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})

set(CPACK_PACKAGE_NAME castellan)
set(CPACK_PACKAGE_CONTACT "The Castellan authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Castellan is a first-person shooter drawn by a software raycaster. It comes
with a campaign, a level editor, and commands that check, solve, draw and
import maps.")
string(TOLOWER castellan-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
# Naming the component leaves install_manifest.txt, which lists the user's own installation, alone.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)

if(WIN32)
    include(cmake/install_windows.cmake)
else()
    include(cmake/install_linux.cmake)
endif()
include(CPack)
