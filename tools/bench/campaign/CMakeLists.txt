add_executable(bench_campaign main.cpp)
target_link_libraries(bench_campaign PRIVATE bench hud)
