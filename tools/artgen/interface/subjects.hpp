#pragma once

#include "tools/artgen/toolkit/subject.hpp"

namespace castellan::artgen {

/// Fonts, the status bar and its face, the logo and the icons.
Subjects interfaceSubjects();

}  // namespace castellan::artgen
