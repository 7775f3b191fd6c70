castellan_module(view USES assets sim render plain)
