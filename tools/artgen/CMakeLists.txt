castellan_module(art USES gfx platform)

add_executable(artgen main.cpp)
target_link_libraries(artgen PRIVATE art CLI11::CLI11)
