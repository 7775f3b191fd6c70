#include "game/analysis/explain/study.hpp"

#include <algorithm>
#include <climits>

#include "game/analysis/wording.hpp"

namespace castellan::reach {

Study::Study(const Level& level, Difficulty difficulty)
    : terrain(terrainOf(level, difficulty)),
      plan(floorPlanOf(level, terrain)),
      found(survey(plan, SurveyUntil::Everything)),
      reasons(level, terrain, plan, found) {}

Cell doorstepOf(Study& study, Cell target) {
    const Ground ground = study.terrain.at(target);
    if (!isFixed(ground) && ground != Ground::Pushwall) return target;
    const auto distance = [&](Face face) {
        const Cell side = target + stepOf(face);
        return study.reasons.isReached(side) ? -1 : study.reasons.remoteness(side).value_or(INT_MAX);
    };
    return target + stepOf(std::ranges::min(kFaces, {}, distance));
}

bool touchesReached(const Study& study, Cell cell) {
    return std::ranges::any_of(kFaces, [&](Face face) {
        return study.reasons.isReached(cell + stepOf(face)) && study.terrain.at(cell + stepOf(face)) != Ground::Exit;
    });
}

std::string whyUnusable(Study& study, Cell target) {
    const Cell doorstep = doorstepOf(study, target);
    if (study.reasons.isReached(doorstep)) return "lies beyond the exit at " + spell(doorstep);
    return study.reasons.whyNot(doorstep);
}

}  // namespace castellan::reach
