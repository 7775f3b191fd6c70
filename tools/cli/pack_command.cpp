#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runPack(const PackFlags& /*flags*/) {
    throw InputError(Code::BadValue, "pack is not built yet");
}

}  // namespace castellan
