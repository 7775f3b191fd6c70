castellan_module(effects USES gfx PRIVATE hwy::hwy KERNELS effect_kernel.cpp)
