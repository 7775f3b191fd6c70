#pragma once

#include "tools/artgen/toolkit/subject.hpp"

namespace castellan::artgen {

/// Sound effects, and music from the built-in note lists.
Subjects soundSubjects();

}  // namespace castellan::artgen
