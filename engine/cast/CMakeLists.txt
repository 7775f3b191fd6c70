castellan_module(cast USES core)
