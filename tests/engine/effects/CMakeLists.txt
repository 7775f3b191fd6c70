castellan_test(effects effects hwy::hwy)
