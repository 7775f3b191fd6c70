#include "engine/render/renderer.hpp"

#include <chrono>
#include <utility>

#include "engine/render/cast_strip.hpp"
#include "engine/render/masked_pass.hpp"
#include "engine/render/props/prop_renderer.hpp"
#include "engine/render/solid_pass.hpp"
#include "engine/render/thread_pool.hpp"

namespace castellan {
namespace {

using StageNanoseconds = std::array<std::atomic<std::int64_t>, kStageNames.size()>;

/// Below this, waking another thread costs more than it saves.
constexpr int kPixelsWorthAThread = 250'000;

constexpr std::size_t kUsualDrawables = 2048;

/// Charges the time since the last lap to a stage. Without totals to add to, it does not read the clock.
class Stopwatch {
public:
    explicit Stopwatch(StageNanoseconds* totals) : totals_(totals), last_(totals != nullptr ? now() : 0) {}

    void lap(Stage stage) {
        if (totals_ == nullptr) return;
        const std::int64_t start = std::exchange(last_, now());
        (*totals_)[static_cast<int>(stage)] += last_ - start;
    }

private:
    static std::int64_t now() {
        return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
    }

    StageNanoseconds* totals_;
    std::int64_t last_;
};

Camera keptInside(Camera camera, Size cells) {
    const auto inside = [](Fixed value, int count) {
        return std::clamp(value, Fixed(0), count - Fixed::fromRaw(1 << 4));
    };
    camera.position = {inside(camera.position.x, cells.width), inside(camera.position.y, cells.height)};
    return camera;
}

Rect cellsInView(std::span<const Strip> strips) {
    Cell low = strips.front().northWestHit;
    Cell high = strips.front().southEastHit;
    for (const Strip& strip : strips) {
        low = {std::min(low.x, strip.northWestHit.x), std::min(low.y, strip.northWestHit.y)};
        high = {std::max(high.x, strip.southEastHit.x), std::max(high.y, strip.southEastHit.y)};
    }
    return {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

}  // namespace

struct Renderer::Workspace {
    ThreadPool pool;
    TextureCache textures;
    PlaneRows planeRows;
    std::vector<Strip> allStrips;
    Drawables drawables;
    std::vector<Billboard> billboards;
    std::vector<Fixed> wallDepths;
    PropRenderer props;
    std::vector<PropLayer> layers;  ///< One for each thread.

    void makeRoomFor(Size view, int threads) {
        pool.setSize(threads);
        layers.resize(threads);
        for (PropLayer& layer : layers) layer.makeRoomFor(view.height);
        wallDepths.resize(view.width);
        drawables.sprites.reserve(kUsualDrawables);
        drawables.props.reserve(kUsualDrawables);
        billboards.reserve(kUsualDrawables);
    }

    std::span<Strip> stripsFor(int width) {
        const int count = (width + kStripWidth - 1) / kStripWidth;
        if (static_cast<int>(allStrips.size()) < count) allStrips.resize(count);
        for (int i = 0; i < count; ++i) {
            allStrips[i].left = i * kStripWidth;
            allStrips[i].width = std::min(kStripWidth, width - i * kStripWidth);
        }
        return std::span(allStrips).first(count);
    }

    template <class Real>
    void drawSolids(const FrameJob& job, const Projection<Real>& projection, std::span<Strip> strips,
                    StageNanoseconds* totals) {
        const bool textured = !hasUntexturedPlanes(job.scene);
        Stopwatch preparing(totals);
        if (textured) preparePlaneRows(job, projection, planeRows);
        preparing.lap(Stage::Floors);
        pool.run(static_cast<int>(strips.size()), [&](int index, int /*worker*/) {
            Stopwatch watch(totals);
            castStrip(job, projection, strips[index]);
            watch.lap(Stage::Cast);
            if (textured) {
                drawTexturedPlanes(job, projection, planeRows, strips[index]);
                watch.lap(Stage::Floors);
                drawWalls(job, strips[index]);
            } else {
                drawUntexturedStrip(job, strips[index]);
            }
            watch.lap(Stage::Walls);
        });
    }

    void prepareProps(const FrameJob& job, std::span<const Strip> strips) {
        for (const Strip& strip : strips) {
            for (int i = 0; i < strip.width; ++i) wallDepths[strip.left + i] = strip.walls[i].depth;
        }
        const PropView view{job.camera,
                            job.view,
                            wallDepths,
                            &job.scene.lights,
                            job.scene.shades,
                            &job.kernels,
                            job.switches.perspectiveCorrect};
        props.prepare(drawables.props, view, [&job](int texture) { return job.textures[texture]; });
    }

    template <class Real>
    void drawSpritesAndProps(const FrameJob& job, const Projection<Real>& projection, std::span<Strip> strips,
                             StageNanoseconds* totals) {
        Stopwatch preparing(totals);
        drawables.sprites.clear();
        drawables.props.clear();
        job.scene.findDrawables(cellsInView(strips), job.camera.position, drawables);
        projectSprites(job, projection, drawables.sprites, billboards);
        preparing.lap(Stage::Sprites);
        const bool anyProps = !drawables.props.empty();
        if (anyProps) {
            prepareProps(job, strips);
            preparing.lap(Stage::Meshes);
        }
        const bool anyMasked =
            std::any_of(strips.begin(), strips.end(), [](const Strip& strip) { return strip.anyMasked; });
        if (billboards.empty() && !anyMasked && !anyProps) return;
        pool.run(static_cast<int>(strips.size()), [&](int index, int worker) {
            Stopwatch watch(totals);
            if (anyProps) {
                props.drawStrip(job.frame, strips[index].left, layers[worker]);
                watch.lap(Stage::Meshes);
            }
            drawMasked(job, billboards, anyProps ? &layers[worker] : nullptr, strips[index]);
            watch.lap(Stage::Sprites);
        });
    }

    template <class Real>
    void draw(const FrameJob& job, StageNanoseconds* totals) {
        const Projection<Real> projection(job.camera, job.view);
        const std::span<Strip> strips = stripsFor(job.view.width);
        drawSolids(job, projection, strips, totals);
        drawSpritesAndProps(job, projection, strips, totals);
    }
};

Renderer::Renderer() : workspace_(std::make_unique<Workspace>()) {}
Renderer::Renderer(Renderer&&) noexcept = default;
Renderer& Renderer::operator=(Renderer&&) noexcept = default;
Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, const Camera& camera, const RenderOptions& options, Framebuffer& frame,
                    Size view, StageMilliseconds* times) {
    if (rectOf(view).empty()) return;
    Workspace& workspace = *workspace_;
    workspace.makeRoomFor(view, std::max(1, std::min(options.threads, view.width * view.height / kPixelsWorthAThread)));
    workspace.textures.beginFrame(scene);
    const Camera inside = keptInside(camera, scene.map.tiles.size());
    const FrameJob job{scene, inside, options.switches, chooseKernels(options.simd), workspace.textures, frame, view};

    StageNanoseconds totals{};
    if (options.arithmetic == Arithmetic::Float) {
        workspace.draw<float>(job, times != nullptr ? &totals : nullptr);
    } else {
        workspace.draw<Fixed>(job, times != nullptr ? &totals : nullptr);
    }
    for (std::size_t stage = 0; times != nullptr && stage < totals.size(); ++stage) {
        (*times)[stage] = static_cast<double>(totals[stage]) / 1e6;
    }
}

}  // namespace castellan
