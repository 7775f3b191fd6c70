#pragma once

#include "tools/artgen/figures/sculpt/ornaments.hpp"
#include "tools/artgen/figures/sculpt/render.hpp"

namespace castellan::artgen::figures {

/// One of the sprites that are not enemies.
struct Prop {
    std::string name;
    Camera camera;
    std::function<void(const Node&, int frame)> build;
    int frames = 1;
};

using Props = std::vector<Prop>;

inline Prop still(const char* name, const Camera& camera, void (*build)(const Node&)) {
    return {name, camera, [=](const Node& node, int) { build(node); }};
}

Props supplies();
Props treasures();
Props furniture();
Props workshop();
Props monuments();
Props garden();
Props lights();
Props effects();

}  // namespace castellan::artgen::figures
