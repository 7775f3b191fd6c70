castellan_module(assets USES content analysis effects mesh PRIVATE Threads::Threads)
