castellan_test(sim sim)
