set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
# -O3 doubles the build time and buys nothing: the hot loops are vectorised by hand.
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Without contraction, float results do not depend on which instruction set a loop was compiled for.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(CASTELLAN_WERROR)
    add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports this falsely inside std::string and std::optional.
    add_compile_options(-Wno-restrict)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CASTELLAN_UNITY)
    # g++ takes each included .cpp file for a header.
    add_compile_options(-Wno-subobject-linkage)
endif()
if(WIN32)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        message(FATAL_ERROR "On Windows Castellan needs g++ 13 or later: the paths of 12.2 misread UTF-8")
    endif()
    # As much stack as Linux gives.
    add_link_options(-Wl,--stack,8388608)
    # A folder in one unit has more sections than an ordinary object file holds. And g++ does not align the stack for
    # AVX here, so aligned moves would fault.
    add_compile_options("$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj,-muse-unaligned-vector-move>")
endif()
if(CASTELLAN_SANITIZE)
    include(cmake/sanitize.cmake)
endif()
