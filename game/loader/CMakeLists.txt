castellan_module(loader USES assets analysis)
