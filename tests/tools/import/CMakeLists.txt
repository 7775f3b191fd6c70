castellan_test(import import)
