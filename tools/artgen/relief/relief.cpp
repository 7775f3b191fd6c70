#include "tools/artgen/relief/relief.hpp"

namespace castellan::artgen::flat {
namespace {

constexpr int kSamplesPerPixel = 3;

float roundedEdge(float inset, float bevel) {
    if (inset >= bevel) return 1;
    const float rest = 1 - inset / bevel;
    return 1 - rest * rest;
}

float heightAt(const Grid<Sample>& samples, Pixel at) {
    return samples[{(at.x + samples.width()) % samples.width(), (at.y + samples.height()) % samples.height()}].height;
}

/// 0 in the open, 1 behind something that hides the light.
float shadowAt(const Grid<Sample>& samples, Pixel at) {
    float shadow = 0;
    for (int step = 1; step <= 7; ++step) {
        const float ray = samples[at].height + 0.3F + step * 0.75F;
        shadow = std::max(shadow, saturate(heightAt(samples, at - Pixel{step * 3 / 2, step * 2}) - ray));
    }
    return shadow;
}

/// 0 in the open, 1 deep in a crevice.
float occlusionAt(const Grid<Sample>& samples, Pixel at) {
    float sum = 0;
    for (const Pixel way : {Pixel{2, 1}, Pixel{-1, 2}, Pixel{-2, -1}, Pixel{1, -2}}) {
        for (const int reach : {1, 2, 4}) {
            sum += saturate((heightAt(samples, at + way * reach) - samples[at].height) / (reach + 1));
        }
    }
    return sum / 12;
}

float litTone(const Grid<Sample>& samples, Pixel at) {
    const Material& material = samples[at].material;
    if (material.glows) return material.tone;

    // The gentler of the two sides: at the foot of a step, the ground is still level.
    const auto slope = [&](Pixel way) {
        const float ahead = heightAt(samples, at + way) - samples[at].height;
        const float behind = samples[at].height - heightAt(samples, at - way);
        return std::clamp(kSamplesPerPixel * (std::abs(ahead) < std::abs(behind) ? ahead : behind), -2.5F, 2.5F);
    };
    const Point rise{slope({1, 0}), slope({0, 1})};
    const float steepness = std::sqrt(1 + dot(rise, rise));
    const float facing = (0.62F + dot(rise, {0.47F, 0.63F})) / steepness;
    const float halfway = std::max(0.0F, (0.88F + dot(rise, {0.285F, 0.38F})) / steepness);
    const float shadow = shadowAt(samples, at);

    const float diffuse = 1 + (facing - 0.62F) * (facing > 0.62F ? 0.85F : 0.5F + 1.1F * material.shine);
    const float glint = 1.25F * material.shine * std::pow(halfway, 18.0F) * (1 - shadow);
    return material.tone * diffuse * (1 - 0.34F * shadow) * (1 - 0.5F * occlusionAt(samples, at)) + glint;
}

/// The pixel takes the ramp that covers most of it, which keeps the edges between materials crisp.
Rgba reduce(const Grid<Sample>& samples, Pixel pixel) {
    std::array<int, kRampCount> votes{};
    std::array<float, kRampCount> tones{};
    int solid = 0;
    float firelight = 0;
    forEachCell({pixel.x * kSamplesPerPixel, pixel.y * kSamplesPerPixel, kSamplesPerPixel, kSamplesPerPixel},
                [&](Pixel at) {
                    const Sample& sample = samples[at];
                    if (!sample.solid) return;
                    ++solid;
                    ++votes[static_cast<int>(sample.material.ramp)];
                    tones[static_cast<int>(sample.material.ramp)] += litTone(samples, at);
                    if (!sample.material.glows) firelight += sample.firelight;
                });
    if (solid * 2 < kSamplesPerPixel * kSamplesPerPixel) return {};

    const auto winner = std::max_element(votes.begin(), votes.end()) - votes.begin();
    const auto ramp = static_cast<Ramp>(winner);
    const float tone = tones[winner] / votes[winner];
    firelight /= solid;
    if (firelight < 0.03F) return {rampEntry(ramp, tone), kOpaque};
    const Colour warmed = blend(rampColour(ramp, tone), rampColour(Ramp::Copper, tone * 1.5F), saturate(firelight));
    return {toPalette(warmed), kOpaque};
}

}  // namespace

Relief::Relief(Size pixels, Seed seed)
    : pixels_(pixels), seed_(seed), samples_({pixels.width * kSamplesPerPixel, pixels.height * kSamplesPerPixel}) {}

float Relief::noise(Point at, Vec2<int> cells, int octaves, Seed salt) const {
    const Point place{at.x * cells.x / pixels_.width + 0.37F, at.y * cells.y / pixels_.height + 0.37F};
    return 2 * fractalNoise(place, cells, octaves, seed_ * 977 + salt) - 1;
}

void Relief::within(const Shape& shape, const std::function<void(Point, float, Sample&)>& visit) {
    for (int y = 0; y < samples_.height(); ++y) {
        for (int x = 0; x < samples_.width(); ++x) {
            const Point at = Point{x + 0.5F, y + 0.5F} / kSamplesPerPixel;
            const float distance = shape.distance(at);
            if (distance < 0) visit(at, -distance, samples_[{x, y}]);
            if (distance > 4) x += kSamplesPerPixel;
        }
    }
}

void Relief::add(const Shape& shape, Material material, Form form) {
    paint(shape, material);
    within(shape, [&](Point, float inset, Sample& sample) {
        sample.height = form.height - 0.75F * form.bevel * (1 - roundedEdge(inset, form.bevel));
    });
}

void Relief::paint(const Shape& shape, Material material) {
    const Vec2<int> cells{pixels_.width / 7, pixels_.height / 7};
    within(shape, [&](Point at, float, Sample& sample) {
        sample.material = material.toned(material.tone * (1 + material.mottle * noise(at, cells, 3, 1)));
        sample.solid = true;
    });
}

void Relief::emboss(const Shape& shape, Form form) {
    within(shape,
           [&](Point, float inset, Sample& sample) { sample.height += form.height * roundedEdge(inset, form.bevel); });
}

void Relief::tint(const Shape& shape, float factor, float feather) {
    within(shape, [&](Point, float inset, Sample& sample) {
        sample.material.tone *= std::lerp(1.0F, factor, inset >= feather ? 1 : smoothstep(0, feather, inset));
    });
}

void Relief::castFirelight(Point source, float radius, float strength) {
    within(circle(source, radius),
           [&](Point, float inset, Sample& sample) { sample.firelight += strength * inset / radius; });
}

RgbaImage Relief::picture() const {
    RgbaImage image(pixels_);
    forEachCell(rectOf(pixels_), [&](Pixel at) { image[at] = reduce(samples_, at); });
    return image;
}

}  // namespace castellan::artgen::flat
