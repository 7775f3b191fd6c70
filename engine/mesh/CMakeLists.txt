castellan_find_library(assimp 5.2)
castellan_module(mesh USES gfx PRIVATE assimp::assimp)
