castellan_module(core USES fmt::fmt PRIVATE PkgConfig::libzip)
