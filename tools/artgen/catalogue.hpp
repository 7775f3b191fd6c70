#pragma once

#include "tools/artgen/toolkit/asset.hpp"

namespace castellan::artgen {

struct Group {
    std::string name;
    Assets assets;
};

/// Walls by family, doors, animations, floors, ceilings and the sky.
Assets surfaceAssets();
/// Fonts, the status bar and its face, the logo and the icons.
Assets interfaceAssets();
Assets enemyAssets();
Assets weaponAssets();
Assets spriteAssets();
Assets meshAssets();
/// Sound effects, and music from the built-in note lists.
Assets soundAssets();

/// Everything that the generator can make.
std::vector<Group> catalogue();

/// The assets with these names or in groups with these names; all, if there are no names. Throws InputError.
Assets selectAssets(const std::vector<std::string>& names);

}  // namespace castellan::artgen
