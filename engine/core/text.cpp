#include "engine/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>

#include "engine/core/grid.hpp"

namespace castellan {
namespace {

constexpr char32_t kReplacement = 0xFFFD;
constexpr std::size_t kLongestNameCompared = 64;

/// Insertions, deletions, changes and swaps of neighbours.
int editDistance(std::string_view a, std::string_view b) {
    Grid<int> edits({static_cast<int>(a.size()) + 1, static_cast<int>(b.size()) + 1});
    forEachCell(rectOf(edits.size()), [&](Cell at) {
        const int i = at.x;
        const int j = at.y;
        int& best = edits[at] = i + j;
        if (i == 0 || j == 0) return;
        best = std::min({edits[{i - 1, j}] + 1, edits[{i, j - 1}] + 1, edits[{i - 1, j - 1}] + (a[i - 1] != b[j - 1])});
        const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
        if (swapped) best = std::min(best, edits[{i - 2, j - 2}] + 1);
    });
    return edits.values().back();
}

}  // namespace

bool isUtf16(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return true;
    const auto isAscii = [&](int low, int high) { return bytes[low] >= '\t' && bytes[high] == 0; };
    return bytes.size() >= 4 && ((isAscii(0, 1) && isAscii(2, 3)) || (isAscii(1, 0) && isAscii(3, 2)));
}

char32_t takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    const int byteCount = std::countl_one(lead);
    if (byteCount == 0) return lead;
    if (byteCount == 1 || byteCount > 4) return kReplacement;
    char32_t codePoint = lead & (0x7F >> byteCount);
    for (int i = 1; i < byteCount; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return kReplacement;
        codePoint = codePoint << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    return codePoint > 0x10FFFF || (codePoint >= 0xD800 && codePoint < 0xE000) ? kReplacement : codePoint;
}

std::string toUtf8(char32_t codePoint) {
    if (codePoint < 0x80) return {static_cast<char>(codePoint)};
    std::string bytes(codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4, '\0');
    for (std::size_t i = bytes.size() - 1; i > 0; --i, codePoint >>= 6) {
        bytes[i] = static_cast<char>(0x80 | (codePoint & 0x3F));
    }
    bytes[0] = static_cast<char>(0xFF00 >> bytes.size() | codePoint);
    return bytes;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char32_t c = takeCodePoint(text);
        const bool reordersText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
        const bool control = c < 0x20 || (c >= 0x7F && c < 0xA0) || reordersText;
        result += control ? fmt::format("\\u{:04x}", static_cast<unsigned>(c)) : toUtf8(c);
    }
    return result;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return result;
}

std::string didYouMean(std::string_view word, std::span<const std::string> names) {
    if (word.size() > kLongestNameCompared) return {};
    const std::string typed = lowerCase(word);
    int fewestEdits = std::clamp(static_cast<int>(typed.size()) / 3, 1, 3) + 1;
    std::string hint;
    for (const std::string& name : names) {
        if (name.size() > kLongestNameCompared) continue;
        if (const int edits = editDistance(typed, lowerCase(name)); edits < fewestEdits) {
            fewestEdits = edits;
            hint = fmt::format("; did you mean \"{}\"?", name);
        }
    }
    return hint;
}

}  // namespace castellan
