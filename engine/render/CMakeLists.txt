castellan_module(render USES gfx cast mesh PRIVATE hwy::hwy Threads::Threads KERNELS kernels/*_vector.cpp)
