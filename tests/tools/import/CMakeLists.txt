castellan_test(import import ZLIB::ZLIB PkgConfig::zstd)
