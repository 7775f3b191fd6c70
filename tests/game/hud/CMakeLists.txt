castellan_test(hud hud test_allocations)
