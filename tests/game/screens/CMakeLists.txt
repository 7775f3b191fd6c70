castellan_test(screens app test_allocations)
