castellan_test(loader loader)
