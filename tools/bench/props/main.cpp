// Times the prop rasteriser and the effect kernels at 1920 x 1080, on one thread.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <ctime>
#include <numbers>

#include "engine/core/rng.hpp"
#include "engine/effects/effect_painter.hpp"
#include "engine/mesh/mesh.hpp"
#include "engine/render/props/prop_renderer.hpp"

namespace castellan {
namespace {

constexpr Size kView{1920, 1080};
constexpr int kTimings = 101;

using Job = std::function<void(int round)>;

/// Processor time. The jobs take turns, so that a busy spell of the machine slows them alike.
std::vector<double> medianMilliseconds(const std::vector<Job>& jobs) {
    std::vector<std::vector<double>> times(jobs.size());
    for (int round = 0; round < kTimings; ++round) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            const std::clock_t start = std::clock();
            jobs[job](round);
            times[job].push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        }
    }
    std::vector<double> medians;
    for (std::vector<double>& each : times) {
        std::sort(each.begin(), each.end());
        medians.push_back(each[kTimings / 2]);
    }
    return medians;
}

IndexedImage noise(int side) {
    Rng rng;
    IndexedImage image({side, side});
    forEachCell(rectOf(image.size()), [&](Pixel at) { image[at] = static_cast<ColourIndex>(rng.between(1, 255)); });
    return image;
}

/// A rippled square of 10,082 triangles, all of which face the viewer.
Mesh rippledSquare(const Palette& palette, Rgb tint, int textureSide) {
    constexpr std::uint32_t kSide = 72;
    MeshPart part{.material = {.image = "noise"}, .texture = std::make_shared<Atlas>(noise(textureSide))};
    forEachCell({0, 0, kSide, kSide}, [&](Cell at) {
        const Vec2<float> uv{at.x / (kSide - 1.0F), at.y / (kSide - 1.0F)};
        const float phase = 6 * std::numbers::pi_v<float> * (uv.x + uv.y);
        const float gradient = 0.2F * std::cos(phase);
        const auto here = static_cast<std::uint32_t>(part.vertices.size());
        part.vertices.push_back({{uv.x, -uv.y, std::sin(phase) / 100}, {-gradient, gradient, 1}, uv * 2, tint});
        if (at.x == 0 || at.y == 0) return;
        part.triangles.push_back({here, here - kSide, here - kSide - 1});
        part.triangles.push_back({here, here - kSide - 1, here - 1});
    });
    Mesh mesh = standingMesh({part});
    ColourMapper mapper(palette);
    mesh.colours = std::make_shared<MeshColours>(mapper);
    return mesh;
}

void timeProp(const char* name, const Palette& palette, bool flat, Rgb tint, int textureSide) {
    const Mesh mesh = rippledSquare(palette, tint, textureSide);
    const ShadeTable shades(palette);
    const Lights lights{.cells = Grid<CornerLights>({4, 4}, 0xa0807060), .flat = flat, .uniform = false};
    const Kernels kernels = chooseKernels(true);
    const PropView view{{}, kView, nullptr, &lights, &shades};
    const Prop prop{&mesh, {Fixed::nearest(1.37), 0}, Angle::wholeDegrees(170)};
    Framebuffer frame(kView);
    PropRenderer renderer;
    PropLayer layer;
    layer.makeRoomFor(kView.height);
    const std::vector<double> times = medianMilliseconds({[&](int /*round*/) {
        renderer.prepare({&prop, 1}, view);
        for (int left = 0; left < kView.width; left += kStripWidth) {
            if (renderer.drawStrip(left, layer, kernels)) layer.show(kernels, {frame.column(left), frame.pitch()});
        }
    }});
    int covered = 0;
    forEachCell(rectOf(kView), [&](Pixel at) { covered += frame[at] != 0 ? 1 : 0; });
    fmt::print("{} triangles over {:.0f}% of the frame, {}: {:.2f} ms\n", mesh.triangleCount(),
               100.0 * covered / (kView.width * kView.height), name, times.front());
}

void timeEffect(Effect effect, const std::shared_ptr<const EffectColours>& colours) {
    EffectPainter painter(effect, colours);
    painter.setTexture(noise(128).view());
    Framebuffer frame(kView);
    const auto job = [&](Microseconds start, bool vectorised) {
        return [&, start, vectorised](int round) { painter.paint(frame, start + round * 1000, vectorised); };
    };
    constexpr Microseconds kMidFade = 9 * kSecond / 2;
    const std::vector<double> times =
        medianMilliseconds({job(0, true), job(0, false), job(kMidFade, true), job(kMidFade, false)});
    fmt::print("{}: {:.2f} ms, {:.1f} times as fast as scalar; cross-fading {:.2f} ms, {:.1f} times\n",
               kEffectNames[static_cast<int>(effect)], times[0], times[1] / times[0], times[2], times[3] / times[2]);
}

}  // namespace
}  // namespace castellan

int main() {
    using namespace castellan;
    Palette palette;
    for (int index = 0; index < kPaletteSize; ++index) palette.colours[index] = rgb(index * 0x010101);
    timeProp("one colour and lit", palette, false, kNoTint, 1);
    timeProp("textured", palette, true, kNoTint, 128);
    timeProp("textured and lit", palette, false, kNoTint, 128);
    timeProp("textured, lit and vertex-coloured", palette, false, rgb(0xa08060), 128);
    const auto colours = std::make_shared<const EffectColours>(palette);
    for (const Effect effect : {Effect::Tunnel, Effect::Flower, Effect::Kaleidoscope}) timeEffect(effect, colours);
}
