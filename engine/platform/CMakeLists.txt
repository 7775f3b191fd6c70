find_package(SFML 3 QUIET COMPONENTS Graphics Audio)
if(SFML_FOUND)
    set(libraries SFML::Graphics SFML::Audio)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(libraries sfml-graphics sfml-audio)
endif()

find_package(OpenGL REQUIRED)
list(APPEND libraries OpenGL::GL)

if(WIN32)
    # Only under X11 can the game find scancodes that SFML does not give.
    if(SFML_VERSION VERSION_LESS 2.6)
        message(FATAL_ERROR "On Windows Castellan needs SFML 2.6 or later, but found ${SFML_VERSION}")
    endif()
    list(APPEND libraries winmm)
else()
    find_package(X11 REQUIRED COMPONENTS Xrandr xkbcommon)
    list(APPEND libraries X11::X11 X11::Xrandr X11::xkbcommon)
endif()

pkg_check_modules(imgui REQUIRED IMPORTED_TARGET GLOBAL imgui>=1.86)
list(APPEND libraries SDL2::SDL2 PkgConfig::imgui)

castellan_module(platform USES gfx PRIVATE ${libraries})
