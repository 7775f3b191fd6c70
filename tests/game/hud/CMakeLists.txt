castellan_test(hud hud loader test_allocations)
