add_executable(bench_scenes main.cpp)
target_link_libraries(bench_scenes PRIVATE bench)
