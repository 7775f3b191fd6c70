castellan_test(lab lab view test_allocations)
