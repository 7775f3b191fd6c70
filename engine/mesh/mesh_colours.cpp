#include "engine/mesh/mesh_colours.hpp"

#include <cmath>

namespace castellan {
namespace {

constexpr int kReflectionSide = 128;

/// What the eye takes for chrome: a pale sky, a hard dark horizon, warm ground, and a lamp. From -1 to 1, y down.
Rgb reflected(double x, double y) {
    const auto share = [](double part) { return static_cast<int>(std::clamp(part, 0.0, 1.0) * 256); };
    const double below = y - 0.12 - 0.22 * x + 0.05 * std::sin(9 * x);
    const Rgb scene = below < 0 ? mix(rgb(0xe4ecf4), rgb(0x3c5070), share(-below * 1.2))
                                : mix(rgb(0x181820), rgb(0xb8a890), share(below * 1.5));
    return mix(scene, rgb(0xffffff), share(1.6 - 6 * std::hypot(x + 0.42, y + 0.5)));
}

}  // namespace

MeshColours::MeshColours(ColourMapper& mapper)
    : palette_(mapper.palette()), reflection_({kReflectionSide, kReflectionSide}) {
    for (int index = 0; index < kLevels * kLevels * kLevels; ++index) {
        const auto channel = [](int level) { return static_cast<std::uint8_t>(level % kLevels * 255 / (kLevels - 1)); };
        cube_.push_back(mapper.nearest({channel(index / kLevels / kLevels), channel(index / kLevels), channel(index)}));
    }
    cube_.resize(cube_.size() + 3);
    for (const Rgb entry : std::span(palette_.colours).first(palette_.count)) {
        cube_[cellOf(entry, kNoTint.r, kNoTint.g, kNoTint.b)] = mapper.nearest(entry);
    }
    forEachCell(rectOf(reflection_.size()), [&](Pixel at) {
        const auto centred = [](int texel) { return (2 * texel + 1.0) / kReflectionSide - 1; };
        reflection_[at] = mapper.nearest(reflected(centred(at.x), centred(at.y)));
    });
}

}  // namespace castellan
