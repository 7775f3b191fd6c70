castellan_module(assets USES content effects mesh PRIVATE Threads::Threads)
