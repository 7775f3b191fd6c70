#pragma once

#include "tools/artgen/toolkit/subject.hpp"

namespace castellan::artgen {

/// Walls by family, doors, animations, floors, ceilings and the sky.
Subjects surfaceSubjects();

}  // namespace castellan::artgen
