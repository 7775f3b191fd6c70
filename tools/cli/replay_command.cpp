#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runReplay(const ReplayFlags& /*flags*/) {
    throw InputError(Code::BadValue, "replay is not built yet");
}

}  // namespace castellan
