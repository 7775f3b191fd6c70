#include "engine/render/renderer.hpp"

#include "engine/render/cast_strip.hpp"
#include "engine/render/passes.hpp"
#include "engine/render/props/prop_renderer.hpp"
#include "engine/render/thread_pool.hpp"
#include "engine/render/visibility.hpp"

namespace castellan {
namespace {

/// Below this, waking another thread costs more than it saves.
constexpr int kPixelsWorthAThread = 250'000;

constexpr std::size_t kUsualBillboards = 2048;

/// What a thread keeps to itself.
struct Worker {
    Strip strip;
    PlaneRowCache planeRows;
    ShadedColumns shaded;
    SkyPainter sky;
    PropLayer layer;
    StageMilliseconds times{};
};

}  // namespace

struct Renderer::Workspace {
    ThreadPool pool;
    std::vector<Worker> workers;
    bool timed = false;
    std::vector<Billboard> billboards;
    PropRenderer props;

    void beginFrame(Size view, int threads) {
        pool.setSize(threads);
        workers.resize(threads);
        for (Worker& worker : workers) {
            worker.planeRows.beginFrame(view.height);
            worker.sky.beginFrame(view);
            worker.layer.makeRoomFor(view.height);
        }
        billboards.reserve(kUsualBillboards);
    }

    Stopwatch stopwatch(int worker = 0) { return Stopwatch(timed ? &workers[worker].times : nullptr); }

    template <class Real>
    void drawStrip(const FrameJob& job, const Projection<Real>& projection, int left, int thread) {
        Stopwatch watch = stopwatch(thread);
        Worker& worker = workers[thread];
        Strip& strip = worker.strip;
        strip.left = left;
        strip.columns = columnsBefore(job.view.width - left);
        const Fan<Real> fan(projection, left);
        castStrip({job.scene, job.kernels, job.camera.position, job.horizon}, fan, strip);
        watch.lap(Stage::Cast);
        if (!isUntextured(job.scene)) {
            drawPlanes(job, projection, worker.planeRows, strip);
            watch.lap(Stage::Floors);
        }
        drawWalls(job, fan, strip, worker.shaded);
        watch.lap(Stage::Walls);
        if (!strip.sky.all().empty()) {
            worker.sky.draw(job, strip);
            watch.lap(Stage::Floors);
        }

        const bool anyProps = !job.scene.props.empty() && props.drawStrip(left, worker.layer, job.kernels);
        if (anyProps) {
            showProps(job, fan, strip, worker.layer);
            watch.lap(Stage::Meshes);
        }
        if (billboards.empty() && strip.grates.all().empty()) return;
        drawMasked(job, fan, billboards, anyProps ? &worker.layer : nullptr, strip, worker.shaded);
        watch.lap(Stage::Sprites);
    }

    template <class Real>
    void draw(const FrameJob& job) {
        const Scene& scene = job.scene;
        const Projection<Real> projection(job.camera, job.view);
        Stopwatch preparing = stopwatch();
        projectSprites(job, projection, scene.sprites, billboards);
        preparing.lap(Stage::Sprites);
        if (!scene.props.empty()) {
            const Sightlines sightlines(scene, job.camera, job.view, job.kernels, workers[0].strip);
            props.prepare(scene.props, {job.camera, job.view, &sightlines, &scene.lights, scene.shades});
            preparing.lap(Stage::Meshes);
        }
        pool.run((job.view.width + kStripWidth - 1) / kStripWidth,
                 [&](int index, int thread) { drawStrip(job, projection, index * kStripWidth, thread); });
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
    workspace.beginFrame(view, std::max(1, std::min(options.threads, view.width * view.height / kPixelsWorthAThread)));
    workspace.timed = times != nullptr;
    Camera inside = keptInside(camera, scene.map.tiles.size());
    const Horizon horizon(inside, scene.map, view);
    inside.height = horizon.eye;
    const FrameJob job{scene, inside, chooseKernels(options.simd), frame, view, horizon};
    options.arithmetic == Arithmetic::Float ? workspace.draw<float>(job) : workspace.draw<Fixed>(job);

    if (times == nullptr) return;
    for (Worker& worker : workspace.workers) {
        for (std::size_t stage = 0; stage < times->size(); ++stage)
            (*times)[stage] += std::exchange(worker.times[stage], 0);
    }
}

}  // namespace castellan
