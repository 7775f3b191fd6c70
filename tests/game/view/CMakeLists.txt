castellan_test(view view loader)
