castellan_module(import USES content gfx platform PRIVATE PkgConfig::adplug pugixml::pugixml ZLIB::ZLIB PkgConfig::zstd)
