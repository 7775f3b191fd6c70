#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runSolve(const SolveFlags& /*flags*/) {
    throw InputError(Code::BadValue, "solve is not built yet");
}

}  // namespace castellan
