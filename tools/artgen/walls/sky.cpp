#include "tools/artgen/walls/designs.hpp"

// A range of mountains round the viewer at sunset, drawn from near to far as a height field.
namespace castellan::artgen::flat {
namespace {

constexpr Size kSkySize{2048, 320};
constexpr float kSunTurns = 0.56F;
constexpr Vec2<int> kNoRepeat{4096, 4096};

Colour airColour(float elevation, float sunward) {
    constexpr std::array<std::uint32_t, 7> kStops{0xffdcb0, 0xf09c5a, 0xb4789c, 0x7c5084, 0x4c3468, 0x1a2468, 0x0a0f30};
    const float along = saturate(elevation * 1.15F + 0.17F - 0.33F * sunward) * (kStops.size() - 1.001F);
    const int below = static_cast<int>(along);
    return blend(colourOf(rgb(kStops[below])), colourOf(rgb(kStops[below + 1])), along - below);
}

Colour skyColour(float turns, float elevation, float sunward, Seed seed) {
    const Colour air = airColour(elevation, sunward);
    const auto cloudAt = [&](float height) {
        return fractalNoise({turns * 14, 11 * std::sqrt(height)}, {14, 64}, 5, seed + 9) -
               0.5F * std::abs(height - 0.42F);
    };
    const float cloud = cloudAt(elevation);
    const float underside = saturate(0.35F + 11 * (cloudAt(elevation + 0.012F) - cloud));
    const Colour vapour =
        blend(airColour(elevation + 0.16F, sunward), airColour(elevation * 0.6F - 0.1F, sunward), underside);
    return blend(air, vapour, smoothstep(0.47F, 0.53F, cloud));
}

float groundHeight(Point at, Seed seed) {
    float height = 0;
    float weight = 1;
    Point place = at * 0.3F;
    for (int octave = 0; octave < 6; ++octave) {
        const float ridge = 1 - std::abs(2 * valueNoise(place + Point{99, 99}, kNoRepeat, seed + octave) - 1);
        height += weight * ridge * ridge;
        weight *= 0.3F + 0.24F * ridge;
        place = Point{1.66F * place.x - 1.25F * place.y, 1.25F * place.x + 1.66F * place.y};
    }
    return (0.9F + 1.75F * height) * smoothstep(4, 14, length(at));
}

Colour groundColour(Point at, float height, Seed seed) {
    constexpr float kStep = 0.04F;
    const Point rise =
        Point{groundHeight(at + Point{kStep, 0}, seed) - height, groundHeight(at + Point{0, kStep}, seed) - height} /
        kStep;
    // The light is turned with the view, so that every peak has a bright side and a dark one.
    const Point light = Point{-at.y - 0.25F * at.x, at.x - 0.25F * at.y} / length(at);
    const float sun =
        smoothstep(-0.1F, 0.7F, -dot(rise, light) / std::sqrt(1 + dot(rise, rise))) * smoothstep(0.3F, 2.4F, height);
    const bool snow = height - 0.75F * length(rise) > 0.45F;
    const Colour shade = snow ? rampColour(Ramp::Stone, 0.62F - 0.06F * length(rise)) : rampColour(Ramp::Stone, 0.26F);
    return blend(shade, snow ? colourOf(rgb(0xffe2c0)) : rampColour(Ramp::Skin, 0.38F), sun);
}

Rgba dithered(Colour colour, Pixel at) {
    constexpr std::array kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const float nudge = (kBayer[at.y % 4 * 4 + at.x % 4] - 7.5F) * 0.004F;
    return {toPalette(colour + Colour{nudge, nudge, nudge}), kOpaque};
}

}  // namespace

RgbaImage mountains(Seed seed) {
    RgbaImage image(kSkySize);
    for (int x = 0; x < kSkySize.width; ++x) {
        const float turns = (x + 0.5F) / kSkySize.width;
        const float sunward = 0.5F + 0.5F * std::cos((turns - kSunTurns) * kTurn);
        int y = kSkySize.height - 1;
        const auto elevation = [&y] { return 1 - (y + 0.5F) / kSkySize.height; };
        for (int step = 0; step < 600; ++step) {
            const float distance = 5 + step * 0.025F;
            const Point at = polar(turns, distance);
            const float height = groundHeight(at, seed);
            if (height / distance < elevation()) continue;
            const float haze = 0.4F * smoothstep(8, 22, distance) + 0.3F * smoothstep(0.16F, 0, elevation());
            const Colour colour = blend(groundColour(at, height, seed), rampColour(Ramp::Violet, 0.5F), haze);
            for (; y >= 0 && elevation() <= height / distance; --y) image[{x, y}] = {toPalette(colour), kOpaque};
        }
        for (; y >= 0; --y) {
            const bool star = hashNoise(x, y, seed) < 0.006F * (elevation() - 0.4F - 0.3F * sunward);
            image[{x, y}] =
                dithered(star ? rampColour(Ramp::Blue, 1) : skyColour(turns, elevation(), sunward, seed), {x, y});
        }
    }
    return image;
}

}  // namespace castellan::artgen::flat
