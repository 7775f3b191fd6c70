castellan_module(import USES content gfx PRIVATE pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
