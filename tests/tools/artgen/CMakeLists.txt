castellan_test(artgen art content mesh)
