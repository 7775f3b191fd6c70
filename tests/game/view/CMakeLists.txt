castellan_test(view view)
