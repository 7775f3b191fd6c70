castellan_module(cli USES app editor bundle import bench)

add_executable(castellan main.cpp)
target_link_libraries(castellan PRIVATE cli CLI11::CLI11)
target_compile_definitions(castellan PRIVATE CASTELLAN_VERSION="${PROJECT_VERSION}")
# CLI11 is slow to optimise and runs once. But the whole program links to this file's copies of std::string's members.
target_compile_options(castellan PRIVATE $<$<CONFIG:Release>:-O1>)
