castellan_module(screens USES platform effects sim loader persist view hud sound lab)
