castellan_module(plain USES render)
