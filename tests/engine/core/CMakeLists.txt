castellan_test(core core)
