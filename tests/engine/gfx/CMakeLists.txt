castellan_test(gfx gfx)
