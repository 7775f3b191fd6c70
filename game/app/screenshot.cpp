#include "game/app/screenshot.hpp"

#include <fmt/core.h>
#include "engine/gfx/image_file.hpp"

namespace castellan {

Path saveScreenshot(const Path& folder, const Framebuffer& frame, const Palette& palette) {
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(folder, reportedByTheWrite);
    Path file;
    for (int number = 1; file.empty() || std::filesystem::exists(file, reportedByTheWrite); ++number) {
        file = folder / fmt::format("castellan-{:04}.png", number);
    }
    writePng(file, toRgba(frame.view(), palette));
    return file;
}

}  // namespace castellan
