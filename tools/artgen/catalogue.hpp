#pragma once

#include "tools/artgen/toolkit/subject.hpp"

namespace castellan::artgen {

struct Group {
    std::string name;
    Subjects subjects;
};

/// Everything that the generator can make.
std::vector<Group> catalogue();

/// The subjects with these names or in groups with these names; all, if there are no names. Throws InputError.
Subjects selectSubjects(const std::vector<std::string>& names);

}  // namespace castellan::artgen
