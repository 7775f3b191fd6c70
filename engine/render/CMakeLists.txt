castellan_module(render USES gfx cast PRIVATE hwy::hwy Threads::Threads)
