castellan_test(import import loader ZLIB::ZLIB PkgConfig::zstd)
