#include "tests/support/environment.hpp"

#include <cstdlib>

namespace castellan {

void setEnvironmentVariable(const char* name, const char* value) {
    _putenv_s(name, value);
}

}  // namespace castellan
