castellan_module(cli USES app editor bundle import bench)

add_library(cli_main OBJECT main.cpp)
target_link_libraries(cli_main PUBLIC cli PRIVATE CLI11::CLI11)
target_compile_definitions(cli_main PRIVATE CASTELLAN_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise and runs once. Not -O0, since the whole program links to this file's copies of
# std::string's members.
target_compile_options(cli_main PRIVATE $<$<CONFIG:Release>:-O1>)

add_executable(castellan WIN32)
target_link_libraries(castellan PRIVATE cli_main)

if(WIN32)
    # A double click on castellan.exe opens no console, but no shell waits for such a program. Given the bare name, a
    # shell takes castellan.com first.
    add_executable(castellan_console)
    target_link_libraries(castellan_console PRIVATE cli_main)
    set_target_properties(castellan_console PROPERTIES OUTPUT_NAME castellan SUFFIX .com)
    add_dependencies(castellan castellan_console)
endif()
