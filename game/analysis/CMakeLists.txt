castellan_module(analysis USES sim)
