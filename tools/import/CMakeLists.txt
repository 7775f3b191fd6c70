castellan_module(import USES content gfx)
