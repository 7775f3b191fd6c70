castellan_module(gfx USES core PRIVATE PkgConfig::stb)

find_file(CASTELLAN_UNIFONT unifont.otf REQUIRED
    PATH_SUFFIXES share/fonts/opentype/unifont share/fonts/unifont share/fonts/OTF
    DOC "GNU Unifont, which the game reads as it runs, for the scripts that its own fonts lack")
# Windows has no package to depend on, so there the font goes among the game's own files.
target_compile_definitions(gfx PRIVATE CASTELLAN_UNIFONT="$<IF:$<BOOL:${WIN32}>,fonts/unifont.otf,${CASTELLAN_UNIFONT}>")
