#include "tools/artgen/catalogue.hpp"

#include "tools/artgen/interface/pictures.hpp"

namespace castellan::artgen {
namespace {

Asset still(const std::string& name, RgbaImage (*draw)(Seed)) {
    return {name, [=](const Job& job) { writeTexture(job, "interface/" + name, draw(job.seed)); }};
}

}  // namespace

Assets interfaceAssets() {
    return {
        still("font-small", [](Seed) { return flat::smallFont(); }),
        still("font-large", [](Seed) { return flat::largeFont(); }),
        still("status-bar", flat::statusBar),
        still("icon-health", flat::healthIcon),
        still("icon-ammo", flat::ammoIcon),
        still("icon-score", flat::scoreIcon),
        still("icon", flat::windowIcon),
        still("logo", flat::logo),
        {"face", [](const Job& job) { writeSheet(job, "interface/face", flat::faceClips()); }},
    };
}

}  // namespace castellan::artgen
