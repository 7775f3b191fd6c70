#include "tools/artgen/surfaces/designs.hpp"

// A range of mountains round the viewer at sunset, drawn from near to far as a height field.
namespace castellan::artgen::flat {
namespace {

constexpr Size kSkySize{2048, 320};
constexpr float kSunTurns = 0.56F;
constexpr Vec2<int> kNoRepeat{4096, 4096};

/// Dithers between neighbours in one run of palette entries: from the sun's glow at 0, through violet, to night at 1.
Rgb airColour(float dusk, Pixel at) {
    static const std::vector<Rgb> run = [] {
        std::vector<Rgb> entries;
        for (int step = 10; step >= 7; --step) entries.push_back(rampEntry(Ramp::Skin, step / 10.0F));
        for (int step = 9; step >= 1; --step) entries.push_back(rampEntry(Ramp::Violet, step / 10.0F));
        entries.push_back(rampEntry(Ramp::Blue, 0.13F));
        entries.push_back(rampEntry(Ramp::Blue, 0.07F));
        return entries;
    }();
    constexpr std::array kBayer{0.125F, 0.625F, 0.875F, 0.375F};
    const float along = saturate(dusk) * (run.size() - 1);
    const int below = static_cast<int>(along);
    return run[below + (smoothstep(0.15F, 0.85F, along - below) > kBayer[at.y % 2 * 2 + at.x % 2])];
}

float duskAt(float turns, float elevation, Seed seed) {
    const float sunward = 0.5F + 0.5F * std::cos((turns - kSunTurns) * kTurn);
    const float air = 1.2F * elevation - 0.02F - 0.28F * sunward;
    const auto cloudAt = [&](float height) {
        return fractalNoise({turns * 18, 13 * std::sqrt(height)}, {18, 64}, 5, seed + 9) -
               0.5F * std::abs(height - 0.44F);
    };
    const float cloud = cloudAt(elevation);
    const float underside = saturate(0.3F + 8 * (cloudAt(elevation + 0.014F) - cloud));
    return air + (0.17F - 0.48F * underside) * smoothstep(0.46F, 0.53F, cloud);
}

float groundHeight(Point at, Seed seed) {
    float height = 0;
    float weight = 1;
    Point place = at * 0.21F;
    for (int octave = 0; octave < 6; ++octave) {
        const float ridge = 1 - std::abs(2 * valueNoise(place + Point{99, 99}, kNoRepeat, seed + octave) - 1);
        height += weight * ridge;
        weight *= 0.34F + 0.1F * ridge;
        place = Point{1.66F * place.x - 1.25F * place.y, 1.25F * place.x + 1.66F * place.y};
    }
    return (0.6F + 2.5F * height) * smoothstep(3, 12, length(at));
}

Rgb groundColour(Point at, float height, Seed seed) {
    constexpr float kStep = 0.05F;
    const Point rise =
        Point{groundHeight(at + Point{kStep, 0}, seed) - height, groundHeight(at + Point{0, kStep}, seed) - height} /
        kStep;
    // The light is turned with the view, so that every peak has a bright side and a dark one.
    const Point light = Point{-at.y, at.x} / length(at);
    const float facing = -dot(rise, light) / std::sqrt(1 + dot(rise, rise));
    const float haze = 0.12F * smoothstep(8, 16, length(at));
    const bool snow = height - 1.3F * length(rise) > 0.6F;
    if (!snow) return rampEntry(Ramp::Violet, 0.14F + 0.04F * height + 0.22F * facing + haze);
    if (facing > 0.12F) return rampEntry(Ramp::Skin, 0.6F + 0.07F * height + 0.25F * facing);
    return rampEntry(Ramp::Stone, 0.58F + 0.24F * facing);
}

}  // namespace

RgbaImage mountains(Seed seed) {
    RgbaImage image(kSkySize);
    for (int x = 0; x < kSkySize.width; ++x) {
        const float turns = (x + 0.5F) / kSkySize.width;
        int y = kSkySize.height - 1;
        const auto elevation = [&y] { return 1 - (y + 0.5F) / kSkySize.height; };
        for (int step = 0; step < 600; ++step) {
            const float distance = 3 + step * 0.025F;
            const Point at = polar(turns, distance);
            const float height = groundHeight(at, seed);
            for (; y >= 0 && elevation() <= height / distance; --y)
                image[{x, y}] = {groundColour(at, height, seed), kOpaque};
        }
        for (; y >= 0; --y) {
            const float dusk = duskAt(turns, elevation(), seed);
            const bool star = hashNoise(x, y, seed) < 0.008F * (dusk - 0.6F);
            image[{x, y}] = {star ? rampEntry(Ramp::Stone, 0.85F) : airColour(dusk, {x, y}), kOpaque};
        }
    }
    return image;
}

}  // namespace castellan::artgen::flat
