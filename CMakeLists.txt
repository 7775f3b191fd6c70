cmake_minimum_required(VERSION 3.22)
project(Castellan VERSION 0.2.0 DESCRIPTION "raycast shooter and the kit for making its levels" LANGUAGES CXX)

find_package(Catch2 QUIET)
option(CASTELLAN_TESTS "Build the tests" ${Catch2_FOUND})
option(CASTELLAN_WERROR "Treat warnings as errors" OFF)
option(CASTELLAN_UNITY "Compile each folder as one unit" ON)
option(CASTELLAN_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)
include(cmake/modules.cmake)

# In order: a folder may include only those before it.
set(CASTELLAN_LAYERS
    engine/core engine/gfx engine/cast engine/effects engine/mesh engine/render engine/plain engine/platform
    game/content game/sim game/analysis game/assets game/loader game/persist game/view game/hud game/sound
    game/lab game/screens game/app
    tools/import tools/bundle tools/bench tools/editor tools/cli tools/artgen)
foreach(layer IN LISTS CASTELLAN_LAYERS)
    add_subdirectory(${layer})
endforeach()

include(cmake/install.cmake)

if(CASTELLAN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
