castellan_test(sound sound)
