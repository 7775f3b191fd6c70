#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runPlay(const PlayFlags& /*flags*/) {
    throw InputError(Code::BadValue, "play is not built yet");
}

}  // namespace castellan
