file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/castellan)
foreach(folder IN LISTS built_in_folders)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/castellan/${folder} SYMBOLIC)
endforeach()
# A library from outside the system's folders is still found once the game is installed.
set_target_properties(castellan PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(FILES packaging/castellan.desktop DESTINATION share/applications)
install(FILES textures/interface/icon.png DESTINATION share/icons/hicolor/64x64/apps RENAME castellan.png)

install(FILES LICENSE DESTINATION ${manual} RENAME copyright)
# Code from these is compiled into the executable, so their notices go with it.
foreach(package libcli11-dev libfmt-dev libhwy-dev libimgui-dev libstb-dev nlohmann-json3-dev)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${manual}/libraries RENAME ${package} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS fonts-unifont)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
