#include "tools/editor/document/symbols.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map/legend.hpp"
#include "tools/editor/document/file_paths.hpp"

namespace castellan::editor {
namespace {

constexpr std::size_t kIncludeLimit = 256;
constexpr std::size_t kAllTextLimitBytes = 40 * kMebibyte;
constexpr std::string_view kUnknownCell = "?cell";
/// Well clear of the numbered walls that a map's author may yet want.
constexpr int kFirstSpareNumber = 100;

struct BuiltIn {
    std::vector<std::pair<std::string, Fields>> entries;  ///< In order of preference: "." before " ".
    std::vector<Fields> numberedWalls;
};

const BuiltIn& builtIn() {
    static const BuiltIn value = [] {
        const auto open = [](const char* name) { return parsed(readFile(builtInFolder() / name, kJsonLimitBytes)); };
        const SharedJson legend = open("data/legend.json");
        const SharedJson walls = open("data/walls.json");
        BuiltIn read;
        for (const Json entry : legend->root()["legend"])
            read.entries.emplace_back(entry.key().string(), fieldsOf(entry));
        for (const Json wall : walls->root()["walls"])
            read.numberedWalls.push_back({{"wall", jsonString(wall.string())}});
        return read;
    }();
    return value;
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

Symbols::Symbols(Json map, const Path& file) {
    Includes includes{file.parent_path(), {file}};
    read(map, file.parent_path(), includes);
}

void Symbols::read(Json map, const Path& folder, Includes& includes) {
    const auto include = [&](Json name) {
        std::error_code ignored;
        const Path file = std::filesystem::weakly_canonical(folder / withForwardSlashes(name.string()), ignored);
        if (!name.isString() || !includes.seen.insert(file).second) return;
        if (includes.seen.size() > kIncludeLimit + 1 || includes.bytes > kAllTextLimitBytes) return;
        try {
            const SharedJson included = parsed(readFile(file, kJsonLimitBytes));
            includes.bytes += included->text().size();
            read(included->root(), file.parent_path(), includes);
        } catch (const InputError&) {
            // The loader reports it.
        }
    };
    include(map["include"]);
    for (const Json name : map["include"]) include(name);
    if (!map["legend"].isObject()) return;
    for (const Json entry : map["legend"]) {
        const std::optional<std::string> key = cellKeyOf(entry.key().string());
        if (!key) continue;
        own_[*key] = fieldsOf(entry);
        if (folder == includes.mapFolder) continue;
        const SharedJson copy = parsed(textOf(own_[*key]));
        std::string text = copy->text();
        applySplices(text, repointFiles(copy->root(), folder, includes.mapFolder));
        own_[*key] = fieldsOf(parsed(text)->root());
    }
}

Fields Symbols::entryOf(const std::string& key) const {
    if (const auto found = own_.find(key); found != own_.end()) return found->second;
    const std::vector<Fields>& walls = builtIn().numberedWalls;
    if (const std::int64_t number = numberOf(key).value_or(0); number > 0) return walls[(number - 1) % walls.size()];
    for (const auto& [builtInKey, entry] : builtIn().entries) {
        if (builtInKey == key) return entry;
    }
    return {{std::string(kUnknownCell), jsonString(key)}};
}

std::optional<std::string> Symbols::keyOf(const Fields& entry, RowKind kind) const {
    if (entry.contains(kUnknownCell)) {
        const std::string key = stringIn(entry, kUnknownCell);
        return !key.empty() && suits(key, kind) ? std::optional(key) : keyOf({}, kind);
    }
    for (const auto& [key, meaning] : builtIn().entries) {
        if (meaning == entry && suits(key, kind) && !own_.contains(key)) return key;
    }
    for (const auto& [key, meaning] : own_) {
        if (meaning == entry && suits(key, kind)) return key;
    }
    const std::vector<Fields>& walls = builtIn().numberedWalls;
    const auto wall = std::ranges::find(walls, entry);
    const std::string number = std::to_string(wall - walls.begin() + 1);
    return wall != walls.end() && suits(number, kind) && !own_.contains(number) ? std::optional(number) : std::nullopt;
}

std::string Symbols::define(const Fields& entry, RowKind kind, const std::set<std::string>& taken) {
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
