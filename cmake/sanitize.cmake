if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "CASTELLAN_SANITIZE needs clang++: use the sanitize preset")
endif()

add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=address,undefined)

# Instrumented code is slow to optimise, so only the modules that the tests and fuzzers spend their time in are.
set(CASTELLAN_HOT_MODULES core gfx cast effects mesh render content sim analysis assets persist view import)
# libFuzzer steers by the branches that these take. Tracing each comparison too would slow every test.
set(CASTELLAN_PARSING_MODULES core gfx mesh content assets persist import)
set(CASTELLAN_COVERAGE -fsanitize-coverage=inline-8bit-counters,pc-table)
# Checks on pointers keep each vector in memory, and then a kernel takes minutes to compile. AddressSanitizer still
# sees every load and store.
set(CASTELLAN_KERNEL_OPTIONS -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)

function(castellan_tune_modules)
    foreach(module IN LISTS CASTELLAN_HOT_MODULES)
        target_compile_options(${module} PRIVATE -O1)
    endforeach()
    foreach(module IN LISTS CASTELLAN_PARSING_MODULES)
        target_compile_options(${module} PRIVATE ${CASTELLAN_COVERAGE})
    endforeach()
endfunction()

cmake_language(DEFER CALL castellan_tune_modules)
