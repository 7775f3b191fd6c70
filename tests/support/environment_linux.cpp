#include "tests/support/environment.hpp"

#include <cstdlib>

namespace castellan {

void setEnvironmentVariable(const char* name, const char* value) {
    setenv(name, value, 1);
}

}  // namespace castellan
