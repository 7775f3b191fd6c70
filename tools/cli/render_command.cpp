#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runRender(const RenderFlags& /*flags*/) {
    throw InputError(Code::BadValue, "render is not built yet");
}

}  // namespace castellan
