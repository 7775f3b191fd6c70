cmake_path(REPLACE_FILENAME CASTELLAN_UNIFONT unifont_upper.otf OUTPUT_VARIABLE upper_unifont)
file(GLOB fonts ${CASTELLAN_UNIFONT} ${upper_unifont})
install(FILES ${fonts} DESTINATION share/castellan/fonts)

# An ordinary user may make no symbolic link, so the build tree gets copies.
file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/share/castellan/fonts)
foreach(folder IN LISTS built_in_folders)
    add_custom_target(copy_${folder} ALL VERBATIM COMMAND
        ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/castellan/${folder})
    add_dependencies(castellan copy_${folder})
endforeach()

install(TARGETS castellan_console DESTINATION bin)

cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
set(CASTELLAN_DLL_FOLDERS ${compiler_folder} CACHE STRING "The folders of the DLLs that are installed with the game")
install(CODE "set(dll_folders [[${CASTELLAN_DLL_FOLDERS}]])")
install(CODE "set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND [[${CMAKE_OBJDUMP}]])")
install(CODE [[
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
    set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "$<TARGET_FILE:castellan>" DIRECTORIES ${dll_folders}
        POST_EXCLUDE_REGEXES "[Ss]ystem32" RESOLVED_DEPENDENCIES_VAR dlls UNRESOLVED_DEPENDENCIES_VAR left_out)
    message(STATUS "Left for Windows to supply: ${left_out}")
    file(INSTALL ${dlls} DESTINATION "${CMAKE_INSTALL_PREFIX}/bin" FOLLOW_SYMLINK_CHAIN)
]])
# The search above is in lower case, and so misses this one when cross-building.
install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2 RUNTIME DESTINATION bin)
# Where MSYS2 keeps the notices of those libraries.
install(DIRECTORY ${compiler_folder}/../share/licenses/ DESTINATION ${manual}/libraries OPTIONAL)

set(CPACK_GENERATOR ZIP)
