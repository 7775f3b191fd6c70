#include "game/analysis/wording.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace castellan {

std::string spell(Cell cell) {
    return fmt::format("({}, {})", cell.x, cell.y);
}

std::string spell(Fixed height) {
    return fmt::format("{:.4g}", static_cast<double>(height));
}

std::string nounOf(const Definition& definition) {
    const std::string& title = definition.title;
    for (const std::string_view article : {"the ", "a ", "an "}) {
        if (lowerCase(title).starts_with(article)) return title.substr(article.size());
    }
    return title.empty() ? "scenery" : title;
}

std::string nameWithPlace(const Level& level, const Thing& thing) {
    return fmt::format("the {} at {}", nounOf(level.definitions[thing.definition]), spell(cellAt(thing.position)));
}

std::string agreeing(const Level& level, const Thing& thing, const std::string& predicate) {
    const std::string& title = level.definitions[thing.definition].title;
    const bool isPlural =
        title.ends_with('s') && !title.ends_with("ss") && !title.ends_with("us") && !title.ends_with("is");
    const std::size_t verbEnd = predicate.find(' ');
    if (!isPlural || predicate[verbEnd - 1] != 's') return predicate;
    return (predicate.starts_with("is ") ? "are" : predicate.substr(0, verbEnd - 1)) + predicate.substr(verbEnd);
}

std::string spellSignal(const Level& level, SignalId signal) {
    return '"' + level.signals[signal].name + '"';
}

}  // namespace castellan
