#include "game/screens/context.hpp"

#include <thread>

#include "engine/platform/placement.hpp"
#include "game/assets/built_in_art.hpp"

namespace castellan {

Context::Context(Path userData)
    : dataFolder(std::move(userData)),
      palette(builtInPalette()),
      shades(palette),
      font(loadBuiltInAtlas("font-small", palette).image()),
      largeFont(loadBuiltInAtlas("font-large", palette).image()) {}

void Context::notify(std::string text) {
    noticeEnds = text.empty() ? 0 : seconds + std::min(12.0, 2 + text.size() * 0.06);
    notice = std::move(text);
}

RendererMode Context::renderer() const {
    return overrides.renderer.value_or(static_cast<RendererMode>(settings.renderer));
}

std::optional<Angle> Context::fov() const {
    if (overrides.fov || settings.fovDegrees == 0) return overrides.fov;
    return Angle::wholeDegrees(settings.fovDegrees);
}

int Context::threads() const {
    static const int cores = std::max(1U, std::thread::hardware_concurrency());
    return overrides.threads.value_or(cores);
}

Size Context::frameSize() const {
    return overrides.size.value_or(frameSizeFor(windowSize, settings.lines));
}

}  // namespace castellan
