#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runList(const ListFlags& /*flags*/) {
    throw InputError(Code::BadValue, "list is not built yet");
}

}  // namespace castellan
