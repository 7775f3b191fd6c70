find_package(assimp REQUIRED)
castellan_module(mesh USES gfx PRIVATE assimp::assimp)
