#pragma once

#include "tools/artgen/toolkit/subject.hpp"

// Everything that is modelled in three dimensions.
namespace castellan::artgen {

Subjects enemySubjects();
Subjects weaponSubjects();
Subjects spriteSubjects();
Subjects meshSubjects();

}  // namespace castellan::artgen
