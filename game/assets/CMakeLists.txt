castellan_module(assets USES content analysis effects mesh)
