castellan_test(platform platform SDL2::SDL2)
