#include "tools/cli/window.hpp"

#include "game/app/app.hpp"
#include "tools/editor/editor_screen.hpp"

namespace castellan {

int runInWindow(const DrawFlags& flags, const ScreenMaker& first) {
    runGame({flags.renderer, flags.size, flags.fov, flags.simd, flags.threads}, first,
            [](Context& context) { return editor::makeEditor(context); });
    return kDone;
}

}  // namespace castellan
