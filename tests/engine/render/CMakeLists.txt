castellan_test(render render hwy::hwy)
