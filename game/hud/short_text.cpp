#include "game/hud/short_text.hpp"

#include <algorithm>
#include "engine/core/text.hpp"

namespace castellan {

void ShortText::append(std::string_view text) {
    const auto continuesCharacter = [](char byte) { return (byte & 0xC0) == 0x80; };
    std::size_t count = std::min(text.size(), kMostBytes - size_);
    while (count > 0 && count < text.size() && continuesCharacter(text[count])) --count;
    size_ += text.copy(bytes_.data() + size_, count);
}

ShortText fitted(const Font& font, std::string_view text, int width) {
    if (font.width(text) <= width) return text;
    std::size_t keptBytes = 0;
    int room = width - font.width("...");
    for (std::string_view rest = text; !rest.empty(); keptBytes = text.size() - rest.size()) {
        room -= font.advance(takeCodePoint(rest));
        if (room < 0) break;
    }
    return shortText("{}...", text.substr(0, keptBytes));
}

ShortText capitalised(std::string_view text) {
    if (text.empty() || text.front() < 'a' || text.front() > 'z') return text;
    return shortText("{}{}", static_cast<char>(text.front() - 'a' + 'A'), text.substr(1));
}

ShortText clockText(int seconds) {
    return shortText("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace castellan
