castellan_module(bundle USES loader)
