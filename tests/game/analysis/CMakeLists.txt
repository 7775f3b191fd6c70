castellan_test(analysis analysis)
