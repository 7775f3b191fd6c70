add_executable(bench_present main.cpp)
target_link_libraries(bench_present PRIVATE platform)
