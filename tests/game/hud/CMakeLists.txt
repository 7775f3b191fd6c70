castellan_test(hud hud)
