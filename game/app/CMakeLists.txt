castellan_module(app USES screens)
