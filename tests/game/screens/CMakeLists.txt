castellan_test(screens app)
