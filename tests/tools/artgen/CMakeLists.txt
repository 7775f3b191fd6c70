castellan_test(artgen art)
