# A version given to find_package would also turn away the later major versions that work.
macro(castellan_find_library package oldest)
    find_package(${package} REQUIRED)
    if(${package}_VERSION VERSION_LESS ${oldest})
        message(FATAL_ERROR "Castellan needs ${package} ${oldest} or later, but found ${${package}_VERSION}")
    endif()
endmacro()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
castellan_find_library(fmt 9)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
    # Without it, fmt/core.h no longer declares fmt::format.
    add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()
castellan_find_library(nlohmann_json 3.11)
castellan_find_library(hwy 1.0.3)
castellan_find_library(CLI11 2.1)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
