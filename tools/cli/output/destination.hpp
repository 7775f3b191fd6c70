#pragma once

#include "engine/core/files.hpp"

namespace castellan {

/// To be asked before the work is done. Throws InputError if the file is a folder, lies in no folder, or is the input.
void checkDestination(const Path& file, const Path& input);

/// Pictures are PNG whatever they are called. Says so on standard error if the name has another extension.
void warnIfNotNamedPng(const Path& picture);

}  // namespace castellan
