if(NOT CASTELLAN_SANITIZE)
    return()
endif()

# Or else the linker would take the slow copies of shared templates from here.
add_compile_options(-O1)

add_library(fuzzing STATIC driver.cpp json_mutation.cpp ../support/scratch_folder.cpp)
target_link_libraries(fuzzing PUBLIC core)
target_compile_definitions(fuzzing PRIVATE SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_options(fuzzing INTERFACE -fsanitize=fuzzer)

add_library(fuzzing_levels STATIC exercise.cpp)
target_link_libraries(fuzzing_levels PUBLIC fuzzing loader view persist nlohmann_json::nlohmann_json)

add_custom_target(fuzzers)

# castellan_fuzzer(NAME RUNS library...)
# Makes fuzz_NAME from NAME_fuzz.cpp. CTest gives it that many inputs, from a fixed seed.
function(castellan_fuzzer name runs)
    add_executable(fuzz_${name} ${name}_fuzz.cpp)
    target_link_libraries(fuzz_${name} PRIVATE fuzzing ${ARGN})
    add_dependencies(fuzzers fuzz_${name})
    # Compared values include addresses, which would make each run differ.
    add_test(NAME fuzz_${name} COMMAND fuzz_${name} -seed=1 -runs=${runs} -use_cmp=0 -reload=0)
    set_tests_properties(fuzz_${name} PROPERTIES TIMEOUT 900 LABELS fuzz)
endfunction()

castellan_fuzzer(bundle 1000 content)
castellan_fuzzer(campaign 1000 content)
castellan_fuzzer(definitions 100 fuzzing_levels)
castellan_fuzzer(demo 100 fuzzing_levels)
castellan_fuzzer(import 300 import)
castellan_fuzzer(map 100 fuzzing_levels)
castellan_fuzzer(model 2000 mesh)
castellan_fuzzer(palette 2000 gfx)
castellan_fuzzer(save 100 fuzzing_levels)
castellan_fuzzer(settings 500 content platform)
castellan_fuzzer(sheet 1000 gfx)
castellan_fuzzer(wolf 300 import)
castellan_fuzzer(wolf_art 1000 import)

# Its own copy, with coverage: the rest of the screens would only slow the tests.
set(settings ${PROJECT_SOURCE_DIR}/game/screens/settings)
target_sources(fuzz_settings PRIVATE ${settings}/bindings.cpp ${settings}/settings.cpp ${settings}/settings_file.cpp)
target_compile_options(fuzz_settings PRIVATE ${CASTELLAN_COVERAGE})
