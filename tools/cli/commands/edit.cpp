#include "tools/cli/commands.hpp"
#include "tools/cli/window.hpp"
#include "tools/editor/editor_screen.hpp"

namespace castellan {

int runEdit(const EditFlags& flags) {
    return runInWindow(flags.draw, [&](Context& context) { return editor::makeEditor(context, flags.map); });
}

}  // namespace castellan
