add_library(bench STATIC frame_bench.cpp)
target_link_libraries(bench PUBLIC loader view)

# Each subfolder is a small program that times one part of the game.
file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(program IN LISTS programs)
    cmake_path(GET program PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
