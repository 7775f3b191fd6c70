# The game finds its files in ../share/castellan from its executable, so the build tree has the shape of an
# installed one, and the names bin and share are not for GNUInstallDirs to change.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
install(TARGETS castellan DESTINATION bin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/castellan)
foreach(folder data maps textures)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/castellan/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION share/castellan)
endforeach()
# A library from outside the system's folders is still found once the game is installed.
set_target_properties(castellan PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(FILES packaging/castellan.desktop DESTINATION share/applications)
install(FILES textures/interface/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME castellan.png)

set(manual share/doc/castellan)
install(FILES README.md LICENSE DESTINATION ${manual})
install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
install(DIRECTORY docs DESTINATION ${manual})
# Code from these is compiled into the executable, so their notices go with it.
foreach(package libcli11-dev libfmt-dev libhwy-dev libimgui-dev libstb-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${manual}/libraries RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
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
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-unifont)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
include(CPack)
