# Most of a file's compile time goes on the headers that it shares with its neighbours, so a folder is compiled as one
# unit.
function(castellan_compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${CASTELLAN_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# castellan_sources(VARIABLE)
# The files of the current folder and its subfolders, without those whose names end in another system's.
function(castellan_sources variable)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(linux|x11)(_test)?\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_windows(_test)?\\.cpp$")
    endif()
    # The macros of these systems' headers would spill into the other files.
    file(GLOB_RECURSE apart *_windows.cpp *_x11.cpp)
    set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# castellan_module(NAME [USES target...] [PRIVATE library...] [KERNELS pattern...])
# Makes the current folder, with its subfolders, one static library. Highway includes each of the KERNELS once for each
# instruction set, so they are compiled apart.
function(castellan_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;PRIVATE;KERNELS")
    castellan_sources(sources)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(${name} STATIC ${sources})
    castellan_compile_together(${name})
    if(module_KERNELS)
        file(GLOB kernels CONFIGURE_DEPENDS ${module_KERNELS})
        # Unoptimised, they would share one copy of Highway's dispatch, though they have different instruction sets.
        set(options $<$<CONFIG:Debug>:-O1> ${CASTELLAN_KERNEL_OPTIONS})
        set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${options}")
    endif()
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${module_USES} PRIVATE ${module_PRIVATE})
endfunction()

# castellan_test(NAME library...)
# Makes the current folder one test program, test_NAME, which CTest runs as NAME.
function(castellan_test name)
    castellan_sources(sources)
    add_executable(test_${name} ${sources})
    castellan_compile_together(test_${name})
    target_link_libraries(test_${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()
