#include "tools/artgen/toolkit/ramps.hpp"

#include <fmt/core.h>

#include <climits>

namespace castellan::artgen {
namespace {

struct RampPlan {
    std::string_view name;
    int entries;
    std::array<std::uint32_t, 6> stops;  ///< Evenly spaced in tone.
};

// The stops crowd toward the dark end, where distance and fog put most of the picture.
constexpr std::array<RampPlan, kRampCount> kPlans{{
    {"grey", 26, {0x000000, 0x1c1c1c, 0x3f3f3f, 0x707070, 0xb0b0b0, 0xffffff}},
    {"stone", 22, {0x07070d, 0x1e202d, 0x3d4251, 0x676d7a, 0x9da1a5, 0xe2e0d4}},
    {"sand", 22, {0x0c0808, 0x2c221e, 0x584737, 0x8c7656, 0xc4ad7f, 0xf8eec8}},
    {"wood", 20, {0x0b0506, 0x27130e, 0x4b2816, 0x784522, 0xa86d36, 0xdba761}},
    {"brick", 16, {0x12060b, 0x361416, 0x632921, 0x934631, 0xbd6f4a, 0xe6a978}},
    {"brass", 18, {0x170c05, 0x482a0c, 0x825515, 0xbf8a24, 0xedc34c, 0xfff7c0}},
    {"steel", 16, {0x080c10, 0x1c262d, 0x394951, 0x667b82, 0xa4b8bc, 0xf0fbfa}},
    {"copper", 12, {0x1e0a08, 0x52200f, 0x8e3e19, 0xc8662b, 0xf09c5a, 0xffdcb0}},
    {"red", 16, {0x16030a, 0x420816, 0x780f1d, 0xb01c22, 0xe23a2c, 0xff9470}},
    {"blue", 16, {0x050618, 0x0f1846, 0x1b3280, 0x2c5bbc, 0x5a9be6, 0xbce6ff}},
    {"green", 13, {0x030e0c, 0x0a2c1c, 0x145228, 0x268232, 0x58b840, 0xc0f080}},
    {"moss", 13, {0x090c08, 0x1d2616, 0x384424, 0x5a6735, 0x878f50, 0xc0c084}},
    {"verdigris", 12, {0x041014, 0x0c2f36, 0x17585a, 0x2c8a80, 0x5cc4ac, 0xc4fce4}},
    {"skin", 11, {0x2a1416, 0x5c322c, 0x935a45, 0xc48763, 0xe8b48a, 0xffe2c0}},
    {"fire", 12, {0x400804, 0x981c04, 0xe44c08, 0xff9014, 0xffd23c, 0xfffcd0}},
    {"violet", 11, {0x100a1e, 0x2a1c44, 0x4c3468, 0x7c5084, 0xb4789c, 0xeab4bc}},
}};

const RampPlan& planOf(Ramp ramp) {
    return kPlans[static_cast<std::size_t>(ramp)];
}

template <class Visit>
void forEachEntry(Visit visit) {
    for (int ramp = 0; ramp < kRampCount; ++ramp) {
        const RampPlan& plan = kPlans[ramp];
        for (int step = 0; step < plan.entries; ++step) {
            visit(rampEntry(static_cast<Ramp>(ramp), step / (plan.entries - 1.0F)), plan.name, step);
        }
    }
}

}  // namespace

const Palette& gamePalette() {
    static const Palette palette = [] {
        std::vector<Rgb> colours;
        forEachEntry([&](Rgb colour, std::string_view, int) { colours.push_back(colour); });
        return paletteOf(colours);
    }();
    return palette;
}

Colour rampColour(Ramp ramp, float tone) {
    const auto& stops = planOf(ramp).stops;
    const int spans = static_cast<int>(stops.size()) - 1;
    const float along = saturate(tone) * spans;
    const int below = std::min(static_cast<int>(along), spans - 1);
    return blend(colourOf(rgb(stops[below])), colourOf(rgb(stops[below + 1])), along - below);
}

Rgb rampEntry(Ramp ramp, float tone) {
    const float last = planOf(ramp).entries - 1;
    return rgbOf(rampColour(ramp, std::round(tone * last) / last));
}

Rgb toPalette(Colour colour) {
    const Rgb wanted = rgbOf(colour);
    Rgb nearest;
    int least = INT_MAX;
    for (const Rgb entry : gamePalette().colours) {
        const int r = entry.r - wanted.r;
        const int g = entry.g - wanted.g;
        const int b = entry.b - wanted.b;
        const int distance = 3 * r * r + 4 * g * g + 2 * b * b;
        if (distance < least) {
            least = distance;
            nearest = entry;
        }
    }
    return nearest;
}

void writePalette(const Job& job) {
    std::string text = "GIMP Palette\nName: Castellan\nColumns: 16\n#\n";
    forEachEntry([&](Rgb colour, std::string_view name, int step) {
        text += fmt::format("{:3} {:3} {:3}\t{} {}\n", colour.r, colour.g, colour.b, name, step);
    });
    std::filesystem::create_directories(job.root / "data");
    writeFileAtomically(job.root / "data/palette.gpl", text);
}

}  // namespace castellan::artgen
