add_executable(bench_signals main.cpp)
target_link_libraries(bench_signals PRIVATE analysis)
