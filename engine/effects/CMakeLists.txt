castellan_module(effects USES gfx PRIVATE hwy::hwy)
