#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runImport(const ImportFlags& /*flags*/) {
    throw InputError(Code::BadValue, "import is not built yet");
}

}  // namespace castellan
