if(NOT CMAKE_CXX_COMPILER_ID MATCHES Clang)
    message(FATAL_ERROR "CASTELLAN_SANITIZE needs clang++: use the sanitize preset")
endif()

add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_definitions(_GLIBCXX_ASSERTIONS)
add_link_options(-fsanitize=address,undefined)

# Instrumented code is slow to optimise, so only the modules that the tests and fuzzers spend their time in are.
set(CASTELLAN_HOT_MODULES core gfx cast effects mesh render content sim analysis assets view)
# libFuzzer steers by these.
set(CASTELLAN_PARSING_MODULES core gfx mesh content assets persist import)

function(castellan_tune_modules)
    foreach(module IN LISTS CASTELLAN_HOT_MODULES)
        target_compile_options(${module} PRIVATE -O1)
    endforeach()
    foreach(module IN LISTS CASTELLAN_PARSING_MODULES)
        target_compile_options(${module} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
endfunction()

cmake_language(DEFER CALL castellan_tune_modules)
