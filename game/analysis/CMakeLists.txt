castellan_module(analysis USES content)
