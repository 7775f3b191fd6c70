castellan_module(lab USES view)
