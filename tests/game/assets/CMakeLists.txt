castellan_test(assets assets)
