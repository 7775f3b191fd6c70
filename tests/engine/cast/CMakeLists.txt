castellan_test(cast cast)
