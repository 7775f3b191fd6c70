castellan_module(sim USES content cast)
