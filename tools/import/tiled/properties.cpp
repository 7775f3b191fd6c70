#include "tools/import/tiled/properties.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/map/entry_reader.hpp"

namespace castellan {
namespace {

/// Enough for the reader to see that a text or a list is too long.
constexpr std::size_t kLongestValue = 2 * kTextLimitBytes;

/// Of a tile that has been cut out, but not yet written.
bool isTileTexture(std::string_view value) {
    return value.starts_with("\"tiles/") || value.starts_with('{');
}

}  // namespace

Keys overlaid(Keys below, const Keys& above) {
    for (const auto& [name, value] : above) below[name] = value;
    return below;
}

Keys takeKeys(Keys& keys, Scopes scopes) {
    Keys taken;
    for (const MapKey& key : keys.empty() ? std::span<const MapKey>() : mapKeys()) {
        if ((key.scopes & scopes) != 0 && key.byDefault != kRequired) taken.insert(keys.extract(std::string(key.name)));
    }
    return taken;
}

std::string membersOf(const Keys& keys) {
    std::string members;
    for (const auto& [name, value] : keys)
        members += fmt::format(R"({}"{}": {})", members.empty() ? "" : ", ", name, value);
    return members;
}

bool namesThing(const Keys& keys) {
    return keys.contains("thing") || keys.contains("sprite") || keys.contains("mesh");
}

Properties::Properties(TiledDocuments& documents, MapDraft& draft) : documents_(documents), draft_(draft) {
    Reader reader;
    definitions_ = readDefinitions(reader, {});
    for (const MapKey& key : mapKeys()) {
        // Where things are comes from the map itself, and so do its lists.
        const bool isStructure = key.type.kind == KeyType::Compound && (key.scopes & scope::kMap) != 0;
        if (key.byDefault != kRequired && !isStructure) keysByName_.emplace(looseName(key.name), &key);
    }
}

const Keys& Properties::read(Json properties, Scopes scopes) {
    const auto [known, isNew] = read_.try_emplace(properties ? properties.source().data() : nullptr);
    for (const Json property : isNew ? properties : Json()) {
        // Before version 1.2 they were an object.
        const std::string_view name = (property.key() ? property.key() : property["name"]).string();
        const auto [first, last] = keysByName_.equal_range(looseName(name));
        const auto key = std::find_if(first, last, [&](const auto& row) { return (row.second->scopes & scopes) != 0; });
        if (key == last) {
            unknown_.emplace(name.substr(0, kNameLimitBytes));
        } else if (std::string value = valueOf(*key->second, property.key() ? property : property["value"]);
                   !value.empty()) {
            known->second[std::string(key->second->name)] = std::move(value);
        }
    }
    return known->second;
}

/// It goes by the key's type, not the property's: Tiled makes a new property a string. Empty if it is not set.
std::string Properties::valueOf(const MapKey& key, Json value, int depth) {
    if (value.isArray() && depth == 0) {
        std::string items;
        for (const Json item : value) {
            const std::string text = valueOf(key, item["value"], 1);
            if (!text.empty() && items.size() < kLongestValue) items += (items.empty() ? "" : ", ") + text;
        }
        return items.empty() ? "" : '[' + items + ']';
    }
    const std::string_view written = value.isNumber() || value.isBoolean() ? value.source() : value.string();
    const std::string_view text = key.type.kind == KeyType::Text ? written : trimmed(written);
    if (text.empty()) return "";
    std::string word = lowerCase(text.substr(0, kLongestValue));
    const std::optional<double> number = parseNumber(word);
    switch (key.type.kind) {
        case KeyType::Flag:
        case KeyType::Exit:
            if (word == "true" || word == "false") return word;
            if (word == "0" || word == "1") return word == "1" ? "true" : "false";
            break;
        case KeyType::Integer:
        case KeyType::Number:
        case KeyType::Angle:
            if (number) return fmt::format("{}", *number);
            break;
        case KeyType::Texture:
        case KeyType::Ceiling:
            if (word == "true" || word == "false") return word == "true" ? word : "";
            if (word.starts_with('#') && word.size() == 9) return jsonString('#' + word.substr(3));
            [[fallthrough]];
        case KeyType::File:
        case KeyType::Music:
        case KeyType::Sound:
        case KeyType::Mesh:
            if (value.isString() && !isBuiltInName(text)) return jsonString(absolutePath(documents_.resolve(value)));
            break;
        default: break;
    }
    return jsonString(text.substr(0, kLongestValue));
}

/// The first key is on line 2, the next on line 3, and so on.
Problems Properties::problemsOf(const Keys& keys, Scopes scopes) {
    std::string text = "{";
    for (const auto& [name, value] : keys)
        text += fmt::format("\n\"{}\": {},", name, isTileTexture(value) ? R"("#000000")" : value);
    Reader reader;
    const JsonDocument document("", text + '}', reader.problems);
    const Json json = document.root();
    // Texture 0 stands in for any that is at fault.
    reader.textures.colour({}, json);
    const std::size_t definitionCount = definitions_.all.size();
    Level level;
    Area area;
    if (scopes == scope::kEntry) EntryReader(reader, definitions_).legendEntry(json);
    if (scopes == scope::kThing) EntryReader(reader, definitions_).thing(json);
    if (scopes == scope::kArea) readKeys(reader, json, scopes, &area);
    if (scopes == scope::kMap) readKeys(reader, json, scopes, &level);
    if (scopes == scope::kLighting) readKeys(reader, json, scopes, &level.lighting);
    definitions_.all.resize(definitionCount);
    return std::move(reader.problems);
}

const Keys& Properties::accepted(const Keys& keys, Scopes scopes) {
    const auto [known, isNew] = accepted_.try_emplace({scopes, keys}, keys);
    Keys& kept = known->second;
    const auto isSafe = [](const auto& member) { return isTileTexture(member.second); };
    while (isNew && !(kept.size() <= 1 && std::ranges::all_of(kept, isSafe)) &&
           (scopes != scope::kThing || namesThing(kept))) {
        const Problems problems = problemsOf(kept, scopes);
        const auto fault = std::ranges::find_if(problems, [&](const Problem& problem) {
            return problem.place.file.empty() && problem.place.line >= 2 && problem.place.line < std::ssize(kept) + 2;
        });
        if (fault == problems.end()) break;
        const auto member = std::next(kept.begin(), fault->place.line - 2);
        documents_.faults.insert(fmt::format("left out the property \"{}\": {}", member->first, fault->message));
        kept.erase(member);
    }
    return kept;
}

bool Properties::isThing(const std::string& name) const {
    const DefinitionId id = name.empty() ? kNoDefinition : definitions_.find(name);
    return id != kNoDefinition && definitions_[id].placeable();
}

void Properties::noteUnknown() {
    if (unknown_.empty()) return;
    draft_.notes.push_back("left out the properties that are no keys of ours: " +
                           listOf({unknown_.begin(), unknown_.end()}));
}

}  // namespace castellan
