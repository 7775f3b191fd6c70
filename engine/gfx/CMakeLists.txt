castellan_module(gfx USES core PRIVATE PkgConfig::stb)
