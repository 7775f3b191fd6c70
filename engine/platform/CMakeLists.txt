find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(libraries SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(libraries sfml-graphics sfml-audio)
endif()

find_package(OpenGL REQUIRED)
list(APPEND libraries OpenGL::GL)

find_package(X11 REQUIRED COMPONENTS Xrandr xkbcommon)
list(APPEND libraries X11::X11 X11::Xrandr X11::xkbcommon)
# Xlib's macros would spill into the other files.
set_source_files_properties(display_x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

pkg_check_modules(sdl2 REQUIRED IMPORTED_TARGET GLOBAL sdl2>=2.0.14)
pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui>=1.86)
list(APPEND libraries PkgConfig::sdl2 PkgConfig::imgui)

castellan_module(platform USES gfx PRIVATE ${libraries})
