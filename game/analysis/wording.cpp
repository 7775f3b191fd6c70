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

bool isPlural(const Definition& definition) {
    const std::string& title = definition.title;
    return title.ends_with('s') && !title.ends_with("ss") && !title.ends_with("us") && !title.ends_with("is");
}

}  // namespace castellan
