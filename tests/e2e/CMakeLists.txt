if(NOT UNIX)
    return()
endif()

find_package(X11 REQUIRED)
castellan_test(e2e cli X11::X11 X11::Xrandr)
add_dependencies(test_e2e castellan)
target_compile_definitions(test_e2e PRIVATE CASTELLAN_PROGRAM="$<TARGET_FILE:castellan>")
# They go through whole pictures many times a second.
set_source_files_properties(game_window.cpp x_display.cpp PROPERTIES COMPILE_OPTIONS -O1)
set_tests_properties(e2e PROPERTIES RUN_SERIAL ON)
