castellan_test(mesh mesh)
