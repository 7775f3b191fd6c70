add_executable(bench_props main.cpp)
target_link_libraries(bench_props PRIVATE render effects)
