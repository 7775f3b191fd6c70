foreach(module core gfx cast effects mesh render platform content sim analysis assets persist view hud lab screens app import bench editor)
    if(TARGET ${module})
        list(APPEND modules ${module})
    endif()
endforeach()
castellan_module(cli USES ${modules})

add_executable(castellan main.cpp)
target_link_libraries(castellan PRIVATE cli CLI11::CLI11)
target_compile_definitions(castellan PRIVATE CASTELLAN_VERSION="${PROJECT_VERSION}")
# CLI11 takes three times as long to compile when optimised, and runs once.
target_compile_options(castellan PRIVATE -O0)
