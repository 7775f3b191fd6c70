castellan_test(platform platform PkgConfig::sdl2)
