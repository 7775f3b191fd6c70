castellan_module(lab USES render)
