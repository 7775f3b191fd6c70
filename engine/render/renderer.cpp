#include "engine/render/renderer.hpp"

#include "engine/render/passes.hpp"
#include "engine/render/props/prop_renderer.hpp"
#include "engine/render/thread_pool.hpp"

namespace castellan {
namespace {

/// Below this, waking another thread costs more than it saves.
constexpr int kPixelsWorthAThread = 250'000;

constexpr std::size_t kUsualBillboards = 2048;

/// What a thread keeps to itself.
struct Worker {
    PropLayer layer;
    StageMilliseconds times{};
};

}  // namespace

struct Renderer::Workspace {
    ThreadPool pool;
    std::vector<Worker> workers;
    bool timed = false;
    PlaneRows planeRows;
    std::vector<Strip> allStrips;
    std::span<Strip> strips;
    std::vector<Billboard> billboards;
    std::vector<Fixed> wallDepths;
    PropRenderer props;

    void makeRoomFor(Size view, int threads) {
        pool.setSize(threads);
        workers.resize(threads);
        for (Worker& worker : workers) worker.layer.makeRoomFor(view.height);
        wallDepths.resize(view.width);
        billboards.reserve(kUsualBillboards);

        const int count = (view.width + kStripWidth - 1) / kStripWidth;
        if (std::ssize(allStrips) < count) allStrips.resize(count);
        strips = std::span(allStrips).first(count);
        for (int i = 0; i < count; ++i) {
            strips[i].left = i * kStripWidth;
            strips[i].width = std::min(kStripWidth, view.width - i * kStripWidth);
        }
    }

    Stopwatch stopwatch(int worker = 0) { return Stopwatch(timed ? &workers[worker].times : nullptr); }

    template <class Real>
    void solidPass(const FrameJob& job, const Projection<Real>& projection) {
        const bool textured = !hasUntexturedPlanes(job.scene);
        Stopwatch preparing = stopwatch();
        if (textured) preparePlaneRows(job, projection, planeRows);
        preparing.lap(Stage::Floors);
        pool.run(static_cast<int>(strips.size()), [&](int index, int worker) {
            Stopwatch watch = stopwatch(worker);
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

    template <class Real>
    void maskedPass(const FrameJob& job, const Projection<Real>& projection) {
        const Scene& scene = job.scene;
        Stopwatch preparing = stopwatch();
        projectSprites(job, projection, scene.sprites, billboards);
        preparing.lap(Stage::Sprites);
        const bool anyProps = !scene.props.empty();
        if (anyProps) {
            for (const Strip& strip : strips) {
                for (int i = 0; i < strip.width; ++i) wallDepths[strip.left + i] = strip.walls[i].depth;
            }
            props.prepare(scene.props, {job.camera, job.view, wallDepths, &scene.lights, scene.shades});
            preparing.lap(Stage::Meshes);
        }
        const bool anyGrates =
            std::any_of(strips.begin(), strips.end(), [](const Strip& strip) { return strip.anyMasked; });
        if (billboards.empty() && !anyGrates && !anyProps) return;
        pool.run(static_cast<int>(strips.size()), [&](int index, int worker) {
            Stopwatch watch = stopwatch(worker);
            PropLayer& layer = workers[worker].layer;
            if (anyProps) {
                props.drawStrip(job.frame, strips[index].left, layer, job.kernels);
                watch.lap(Stage::Meshes);
            }
            drawMasked(job, billboards, anyProps ? &layer : nullptr, strips[index]);
            watch.lap(Stage::Sprites);
        });
    }

    template <class Real>
    void draw(const FrameJob& job) {
        const Projection<Real> projection(job.camera, job.view);
        solidPass(job, projection);
        maskedPass(job, projection);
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
    workspace.timed = times != nullptr;
    const Camera inside = keptInside(camera, scene.map.tiles.size());
    const FrameJob job{scene, inside, chooseKernels(options.simd), frame, view};
    options.arithmetic == Arithmetic::Float ? workspace.draw<float>(job) : workspace.draw<Fixed>(job);

    if (times == nullptr) return;
    for (Worker& worker : workspace.workers) {
        for (std::size_t stage = 0; stage < times->size(); ++stage)
            (*times)[stage] += std::exchange(worker.times[stage], 0);
    }
}

}  // namespace castellan
