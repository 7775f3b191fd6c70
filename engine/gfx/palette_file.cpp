#include "engine/gfx/palette_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

/// A line that is not blank, in lower case.
struct Line {
    int number = 0;
    std::vector<std::string> words;
};

std::vector<Line> linesOf(std::string_view text) {
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    std::istringstream stream(lowerCase(text));
    const char lineEnd = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    std::vector<Line> lines;
    std::string characters;
    for (int number = 1; std::getline(stream, characters, lineEnd); ++number) {
        std::istringstream words(characters);
        Line line{number};
        for (std::string word; words >> word;) line.words.push_back(word);
        if (!line.words.empty()) lines.push_back(std::move(line));
    }
    return lines;
}

std::optional<std::uint32_t> numberIn(std::string_view word, int base) {
    std::uint32_t value = 0;
    const std::from_chars_result read = std::from_chars(word.data(), word.data() + word.size(), value, base);
    if (read.ec != std::errc() || read.ptr != word.data() + word.size()) return std::nullopt;
    return value;
}

std::optional<Rgb> decimalColour(const Line& line) {
    if (line.words.size() < 3) return std::nullopt;
    std::uint32_t packed = 0;
    for (int channel = 0; channel < 3; ++channel) {
        const std::optional<std::uint32_t> value = numberIn(line.words[channel], 10);
        if (!value || *value > 255) return std::nullopt;
        packed = packed << 8 | *value;
    }
    return rgb(packed);
}

std::optional<Rgb> hexColour(const Line& line) {
    std::string_view word = line.words.front();
    if (word.starts_with('#')) word.remove_prefix(1);
    const std::optional<std::uint32_t> value = numberIn(word, 16);
    return value && word.size() == 6 && line.words.size() == 1 ? std::optional(rgb(*value)) : std::nullopt;
}

bool isGimpRemark(const Line& line) {
    const std::string& word = line.words.front();
    return word.starts_with('#') || word.starts_with("name:") || word.starts_with("columns:") ||
           word.starts_with("channels:");
}

}  // namespace

Palette readPalette(const Path& file) {
    const auto fault = [&](Code code, std::string_view what) {
        return InputError(code, fmt::format("the palette \"{}\" {}", file.string(), what));
    };
    const std::string text = readFile(file, kMebibyte);
    if (isUtf16(text)) throw fault(Code::BadFile, "is UTF-16 text; save it as UTF-8");
    if (text.find('\0') != std::string::npos) {
        throw fault(Code::BadFile, "is not UTF-8 text; save it as a .gpl, .hex or JASC .pal file");
    }
    const std::vector<Line> lines = linesOf(text);
    const bool gimp = !lines.empty() && lines.front().words.front() == "gimp";
    const bool jasc = lines.size() > 2 && lines.front().words.front() == "jasc-pal";
    std::vector<Rgb> colours;
    for (const Line& line : std::span(lines).subspan(jasc ? 3 : gimp ? 1 : 0)) {
        if (gimp && isGimpRemark(line)) continue;
        const std::optional<Rgb> colour = gimp || jasc ? decimalColour(line) : hexColour(line);
        if (!colour) {
            const char* wanted = gimp || jasc ? "red, green and blue from 0 to 255"
                                              : "rrggbb, or a first line of \"GIMP Palette\" or \"JASC-PAL\"";
            throw fault(Code::BadFile, fmt::format("has no colour on line {}; expected {}", line.number, wanted));
        }
        colours.push_back(*colour);
    }
    if (colours.empty()) throw fault(Code::BadFile, "has no colours");
    if (colours.size() > kPaletteSize) {
        throw fault(Code::TooLarge, fmt::format("has {} colours, over the limit of {}", colours.size(), kPaletteSize));
    }
    if (jasc && numberIn(lines[2].words.front(), 10) != colours.size()) {
        throw fault(Code::BadFile,
                    fmt::format("has {} colours, which is not the count on line {}", colours.size(), lines[2].number));
    }
    return paletteOf(colours);
}

}  // namespace castellan
