#include "tools/editor/document/legend_text.hpp"

#include <cctype>
#include <charconv>

#include "engine/core/text.hpp"
#include "game/content/campaign.hpp"
#include "game/content/map/legend.hpp"
#include "tools/editor/document/file_paths.hpp"

namespace castellan::editor {
namespace {

constexpr std::string_view kUnknownCell = "?cell";
/// Well clear of the numbered walls that a map's author may yet want.
constexpr int kFirstSpareNumber = 100;

const BuiltInLegend& builtIn() {
    static Reader reader;
    static const BuiltInLegend kLegend(reader.files);
    return kLegend;
}

Fields wallOf(Json texture) {
    return {{"wall", jsonString(texture.string())}};
}

std::optional<std::int64_t> numberOf(const std::string& key) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), number);
    return error == std::errc() && end == key.data() + key.size() ? std::optional(number) : std::nullopt;
}

bool suits(const std::string& key, RowKind kind) {
    return kind == RowKind::Numbers ? numberOf(key).has_value() : key.size() == 1 || !numberOf(key);
}

/// After ASCII come letters that are one column wide in any text editor, then as many ideographs as it takes.
char32_t spareCharacter(int index) {
    constexpr std::array<std::pair<char32_t, int>, 4> kRuns{
        {{0xC0, 0x1C4 - 0xC0}, {0x410, 64}, {0x4E00, 20'000}, {0x20000, 40'000}}};
    for (const auto& [first, count] : kRuns) {
        if (index < count) return first + index;
        index -= count;
    }
    throw InputError(Code::TooLarge, "the legend has run out of characters");
}

}  // namespace

LegendText::LegendText(Json map) {
    const auto folderOf = [](Json value) { return Path(value.document().file()).parent_path(); };
    Reader reader;
    const Json campaign = map ? reader.files.openCampaign(includingFileOf(map.document().file())) : Json();
    for (const auto& [key, entry] : mergeLegends(reader, readIncludes(reader, map, campaign).legends)) {
        own_[key] = repointed(fieldsOf(entry), folderOf(entry), folderOf(map));
    }
}

Fields LegendText::entryOf(const std::string& key) const {
    if (const auto found = own_.find(key); found != own_.end()) return found->second;
    if (const Json texture = builtIn().numberedWall(key)) return wallOf(texture);
    if (const Json entry = builtIn().entries.member(key)) return fieldsOf(entry);
    return {{std::string(kUnknownCell), jsonString(key)}};
}

std::optional<std::string> LegendText::keyOf(const Fields& entry, RowKind kind) const {
    if (entry.contains(kUnknownCell)) {
        const std::string key = stringIn(entry, kUnknownCell);
        return !key.empty() && suits(key, kind) ? std::optional(key) : keyOf({}, kind);
    }
    for (const Json meaning : builtIn().entries) {
        std::string key(meaning.key().string());
        if (suits(key, kind) && !own_.contains(key) && fieldsOf(meaning) == entry) return key;
    }
    for (const auto& [key, meaning] : own_) {
        if (meaning == entry && suits(key, kind)) return key;
    }
    int number = 0;
    for (const Json texture : builtIn().walls) {
        std::string key = std::to_string(++number);
        if (suits(key, kind) && !own_.contains(key) && wallOf(texture) == entry) return key;
    }
    return std::nullopt;
}

std::string LegendText::define(const Fields& entry, RowKind kind, const std::set<std::string>& taken) {
    const std::string name = lowerCase(nameOf(entry));
    std::string letters;
    for (const char letter : name) {
        if (letter >= 'a' && letter <= 'z') letters += {letter, static_cast<char>(std::toupper(letter))};
    }
    letters += "abcdfhijklmnopqrtuwxyzABCEFHIJKLMNOQRTUVWYZ%&*+!?:;~-_|()[]{}";
    for (int index = 0;; ++index) {
        const int beyondAscii = index - static_cast<int>(letters.size());
        std::string key = kind == RowKind::Numbers ? std::to_string(kFirstSpareNumber + index)
                          : beyondAscii < 0        ? letters.substr(index, 1)
                                                   : toUtf8(spareCharacter(beyondAscii));
        const bool isBuiltIn = kind == RowKind::Characters && !entryOf(key).contains(kUnknownCell);
        if (isBuiltIn || own_.contains(key) || taken.contains(key)) continue;
        own_[key] = entry;
        own_[key].erase(std::string(kUnknownCell));
        return key;
    }
}

}  // namespace castellan::editor
