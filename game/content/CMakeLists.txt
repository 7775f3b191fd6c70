castellan_module(content USES core gfx)
