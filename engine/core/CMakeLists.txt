castellan_module(core USES fmt::fmt PRIVATE PkgConfig::libzip)

if(WIN32)
    # The manifest makes arguments and narrow file names UTF-8, so every program needs it.
    add_library(manifest OBJECT ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.rc)
    target_include_directories(manifest PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows)
    target_link_libraries(core INTERFACE $<TARGET_OBJECTS:manifest>)
    add_dependencies(core manifest)
endif()
