castellan_find_library(Catch2 2.13)

# Catch2's macros take three times as long to compile when optimised, and the work is in the libraries.
add_compile_options(-O0)

add_subdirectory(support)
file(GLOB suites CONFIGURE_DEPENDS */*/CMakeLists.txt e2e/CMakeLists.txt fuzz/CMakeLists.txt limits/CMakeLists.txt)
foreach(suite IN LISTS suites)
    cmake_path(GET suite PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
