castellan_test(lab lab view loader test_allocations)
