castellan_module(hud USES sim assets)
