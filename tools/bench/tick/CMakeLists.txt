add_executable(bench_tick main.cpp)
target_link_libraries(bench_tick PRIVATE sim)
