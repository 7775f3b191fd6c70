#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runCheck(const CheckFlags& /*flags*/) {
    throw InputError(Code::BadValue, "check is not built yet");
}

}  // namespace castellan
