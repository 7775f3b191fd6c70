#pragma once

#include "game/analysis/explain/study.hpp"
#include "game/analysis/findings.hpp"

namespace castellan::reach {

/// Whether an exit can be reached, and what can lose it: the findings that can differ between difficulties.
std::vector<Finding> judgeWayOut(const Level& level, Study& study, const std::vector<Cell>& exits);

}  // namespace castellan::reach
