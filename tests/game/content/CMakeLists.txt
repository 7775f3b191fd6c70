castellan_test(content content)
