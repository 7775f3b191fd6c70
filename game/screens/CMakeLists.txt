castellan_module(screens USES platform effects sim assets persist view hud lab)
