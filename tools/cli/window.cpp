#include "tools/cli/window.hpp"

#include "game/app/app.hpp"

namespace castellan {

int runInWindow(const DrawFlags& flags, const ScreenMaker& first) {
    runGame({flags.renderer, flags.size, flags.fov, flags.simd, flags.threads}, first, {});
    return kDone;
}

}  // namespace castellan
