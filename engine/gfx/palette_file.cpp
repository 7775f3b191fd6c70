#include "engine/gfx/palette_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <sstream>

#include "engine/core/text.hpp"
#include "engine/gfx/image_file.hpp"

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

InputError paletteFault(const Path& file, std::string_view what, Code code = Code::BadFile) {
    return {code, fmt::format("the palette \"{}\" {}", file.string(), what)};
}

/// Each once, in reading order.
std::vector<Rgb> coloursOfImage(const Path& file, std::string_view bytes) {
    const RgbaImage image = decodeImage(bytes, file);
    std::vector<Rgb> colours;
    for (const Rgba pixel : image.values()) {
        if (pixel.alpha == kClear || std::find(colours.rbegin(), colours.rend(), pixel.colour) != colours.rend())
            continue;
        colours.push_back(pixel.colour);
        if (colours.size() > kPaletteSize)
            throw paletteFault(file, fmt::format("is over the limit of {} colours", kPaletteSize), Code::TooLarge);
    }
    return colours;
}

/// Photoshop's: 256 colours and then, perhaps, how many of them count and which is clear.
std::vector<Rgb> coloursOfAct(const Path& file, std::string_view bytes) {
    constexpr std::size_t kTableBytes = 3 * kPaletteSize;
    if (bytes.size() != kTableBytes && bytes.size() != kTableBytes + 4)
        throw paletteFault(file, fmt::format("has {} bytes, and an .act file has 768 or 772", bytes.size()));
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(bytes[at]); };
    const int stated = bytes.size() > kTableBytes ? byte(kTableBytes) << 8 | byte(kTableBytes + 1) : 0;
    std::vector<Rgb> colours(stated > 0 && stated < kPaletteSize ? stated : kPaletteSize);
    for (std::size_t at = 0; at < colours.size(); ++at)
        colours[at] = {byte(3 * at), byte(3 * at + 1), byte(3 * at + 2)};
    return colours;
}

std::vector<Rgb> coloursOfText(const Path& file, std::string_view text) {
    if (isUtf16(text)) throw paletteFault(file, "is UTF-16 text; save it as UTF-8");
    if (text.find('\0') != std::string::npos)
        throw paletteFault(file, "is not UTF-8 text; save it as a .gpl, .hex, JASC .pal, .act or PNG file");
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
            throw paletteFault(file, fmt::format("has no colour on line {}; expected {}", line.number, wanted));
        }
        colours.push_back(*colour);
    }
    if (colours.size() > kPaletteSize) {
        throw paletteFault(file, fmt::format("has {} colours, over the limit of {}", colours.size(), kPaletteSize),
                           Code::TooLarge);
    }
    if (jasc && numberIn(lines[2].words.front(), 10) != colours.size()) {
        throw paletteFault(
            file, fmt::format("has {} colours, which is not the count on line {}", colours.size(), lines[2].number));
    }
    return colours;
}

}  // namespace

Palette readPalette(const Path& file) {
    const std::string bytes = readFile(file, kMebibyte);
    const bool isAct = lowerCase(file.extension().string()) == ".act";
    const std::vector<Rgb> colours = isAct                          ? coloursOfAct(file, bytes)
                                     : bytes.starts_with("\x89PNG") ? coloursOfImage(file, bytes)
                                                                    : coloursOfText(file, bytes);
    if (colours.empty()) throw paletteFault(file, "has no colours");
    return paletteOf(colours);
}

}  // namespace castellan
