#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/problem.hpp"

namespace castellan {

/// Quotes the lines that problems point at, reading each file once.
class Quotations {
public:
    /// The line, cut down around the place if it is long, and a caret under it. Nothing if there is no such line.
    std::string of(const Place& place);

private:
    std::map<std::string, std::vector<std::u32string>> linesByFile_;
};

}  // namespace castellan
