castellan_module(content USES cast gfx)
