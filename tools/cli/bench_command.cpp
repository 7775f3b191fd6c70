#include "engine/core/problem.hpp"
#include "tools/cli/commands.hpp"

namespace castellan {

int runBench(const BenchFlags& /*flags*/) {
    throw InputError(Code::BadValue, "bench is not built yet");
}

}  // namespace castellan
