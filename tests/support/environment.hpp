#pragma once

namespace castellan {

/// For this process and those that it starts.
void setEnvironmentVariable(const char* name, const char* value);

}  // namespace castellan
