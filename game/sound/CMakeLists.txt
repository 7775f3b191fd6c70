castellan_module(sound USES sim platform hud)
