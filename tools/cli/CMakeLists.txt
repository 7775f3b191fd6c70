castellan_module(cli USES app editor import bench)

add_executable(castellan main.cpp)
target_link_libraries(castellan PRIVATE cli CLI11::CLI11)
target_compile_definitions(castellan PRIVATE CASTELLAN_VERSION="${PROJECT_VERSION}")
# CLI11 takes three times as long to compile when optimised, and runs once.
target_compile_options(castellan PRIVATE -O0)
