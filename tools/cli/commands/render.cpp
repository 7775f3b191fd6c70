#include <fmt/core.h>

#include <cmath>

#include "engine/gfx/image_file.hpp"
#include "game/sim/world.hpp"
#include "game/view/world_view.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/output/output_files.hpp"
#include "tools/cli/output/progress_line.hpp"

namespace castellan {

int runRender(const RenderFlags& flags) {
    const LoadedLevel loaded = loadAndReport(flags.map);
    if (!loaded.level) return kBadInput;
    std::vector<Path> inputs;
    for (const FileStamp& file : loaded.files) inputs.push_back(file.path);
    checkOutputs({{flags.out, OutputFile::Kind::Picture}}, inputs, flags.force);
    const Level& level = *loaded.level;
    Camera camera = flags.pose ? cameraAt(*flags.pose, level) : Camera{level.start, level.startAngle};
    camera.fov = flags.draw.fov;

    const World world = makeWorld(loaded.level, Difficulty::Medium);
    WorldView view(world, *loaded.assets);
    Framebuffer frame(flags.draw.size.value_or(kSizeWithoutWindow));
    Viewport viewport = viewportFor(flags.draw);
    const Palette& palette = loaded.assets->palette;
    const Scene& scene =
        view.show({&world, 1, std::llround(flags.seconds * kSecond)}, camera, frame.size(), flags.draw.simd);
    viewport.draw(scene, camera, palette, frame, frame.size());
    {
        const ProgressLine progress("Writing the picture");
        writePng(flags.out, toRgba(frame.view(), palette));
    }
    warnIfNotNamedPng(flags.out);
    if (viewport.mode == RendererMode::Diff) fmt::print("{:.3f}% of pixels differ\n", 100 * viewport.differingShare());
    return kDone;
}

}  // namespace castellan
