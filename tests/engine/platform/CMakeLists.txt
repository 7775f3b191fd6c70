castellan_test(platform platform)
