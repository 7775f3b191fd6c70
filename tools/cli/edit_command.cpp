#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runEdit(const EditFlags& /*flags*/) {
    throw InputError(Code::BadValue, "edit is not built yet");
}

}  // namespace castellan
