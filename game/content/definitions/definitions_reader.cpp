#include "game/content/definitions/definitions_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "engine/core/text.hpp"
#include "game/content/definitions/draft.hpp"

namespace castellan {
namespace {

constexpr std::array kBuiltInFiles{"enemies", "weapons", "items", "scenery", "effects"};
constexpr int kDefinitionsFormat = 1;

struct DefinitionEntry {
    Json json;
    std::string name;
    DefinitionId id = kNoDefinition;
    int block = 0;
    bool begun = false;
    bool isParent = false;  ///< Another is like it, and may use what it does not.
    std::optional<DefinitionDraft> draft{};
};

class DefinitionsReader {
public:
    explicit DefinitionsReader(Reader& reader) : reader_(reader), names_(reader) {}

    void addBlock(Json block) {
        ++blocks_;
        if (!reader_.object(block)) return;
        for (const Json json : block) {
            if (!reader_.name(json.key())) continue;
            const std::string name = lowerCase(json.key().string());
            if (entries_.size() == kDefinitionLimit) {
                const std::string message = fmt::format("the limit is {} definitions", kDefinitionLimit);
                return reader_.report(Code::TooLarge, json.key(), message);
            }
            if (name.empty() || name == "nothing") {
                reader_.report(Code::BadValue, json.key(), fmt::format("a definition cannot be named \"{}\"", name));
            } else if (reader_.object(json)) {
                entries_.push_back({json, name, names_.add(name), blocks_});
            }
        }
    }

    /// The first `builtInCount` entries are the game's own.
    Definitions finish(std::size_t builtInCount) {
        Definitions definitions;
        definitions.all.resize(names_.all().size());
        // A mod may call an item "shells", as the game does a kind of ammunition. The game's own definitions then keep
        // theirs, which moves to the end.
        std::vector<std::pair<DefinitionEntry*, DefinitionId>> displaced;
        for (DefinitionEntry& entry : std::span(entries_).first(builtInCount)) {
            const auto last = std::find_if(entries_.rbegin(), entries_.rend(),
                                           [&](const DefinitionEntry& other) { return other.id == entry.id; });
            if (typeOf(*last) == typeOf(entry)) continue;
            displaced.emplace_back(&entry, std::exchange(entry.id, static_cast<DefinitionId>(definitions.all.size())));
            names_.point(entry.name, entry.id);
            definitions.all.emplace_back();
        }
        const auto link = [&](std::span<DefinitionEntry> entries) {
            for (DefinitionEntry& entry : entries)
                definitions.all[entry.id] = linkStates(reader_, entry.json, draftOf(entry));
        };
        link(std::span(entries_).first(builtInCount));
        for (const auto& [entry, id] : displaced) {
            names_.point(entry->name, id);
            definitions.all[entry->id].name = "built-in " + entry->name;
        }
        link(std::span(entries_).subspan(builtInCount));
        for (const DefinitionEntry& entry : entries_) {
            if (!entry.isParent && !reader_.failed()) warnOfUnusedRules(reader_, entry.json, *entry.draft);
        }
        names_.checkReferences(definitions);
        return definitions;
    }

    std::size_t entryCount() const { return entries_.size(); }

private:
    /// As written in it, or in what it is like.
    std::string typeOf(const DefinitionEntry& child) {
        const DefinitionEntry* entry = &child;
        for (std::size_t steps = 0; entry != nullptr && steps < entries_.size(); ++steps) {
            if (entry->json["type"]) return lowerCase(entry->json["type"].string());
            entry = parentNamed(entry->json["like"] ? lowerCase(entry->json["like"].string()) : entry->name, *entry);
        }
        return "";
    }

    /// The latest of that name in the child's own block or an earlier one. Its own name means the one that it replaces.
    DefinitionEntry* parentNamed(const std::string& name, const DefinitionEntry& child) {
        const auto found = std::find_if(entries_.rbegin(), entries_.rend(), [&](const DefinitionEntry& entry) {
            return entry.name == name && (name == child.name ? &entry < &child : entry.block <= child.block);
        });
        return found == entries_.rend() ? nullptr : &*found;
    }

    DefinitionEntry* parentOf(const DefinitionEntry& entry) {
        const Json like = entry.json["like"];
        if (!like) return entry.json["type"] ? nullptr : parentNamed(entry.name, entry);
        const std::optional<std::string> name = reader_.name(like);
        if (!name) return nullptr;
        DefinitionEntry* parent = parentNamed(*name, entry);
        if (parent == nullptr && *name != entry.name) {
            reader_.unknownName(like, "definition", names_.all());
        } else if (parent == nullptr || (parent->begun && !parent->draft)) {
            reader_.report(Code::BadValue, like, fmt::format("\"{}\" ends up being like itself", entry.name));
            return nullptr;
        }
        return parent;
    }

    /// Says whether it is known what kind of thing this is.
    bool readCategory(Json entry, bool inherits, Category& category) {
        const std::optional<int> type = reader_.choice(entry["type"], kCategoryNames);
        if (!inherits && !entry["type"] && !entry["like"]) {
            reader_.report(Code::BadValue, entry,
                           R"(a new definition needs "like", such as "like": "guard", or "type")");
        }
        if (!inherits) category = static_cast<Category>(type.value_or(0));
        if (type && static_cast<Category>(*type) != category) {
            const std::string_view inherited = kCategoryNames[static_cast<int>(category)];
            reader_.badValue(entry["type"], fmt::format("\"{}\", as in what it is like", inherited));
        }
        return inherits || type;
    }

    const DefinitionDraft& draftOf(DefinitionEntry& entry) {
        if (entry.draft) return *entry.draft;
        entry.begun = true;
        DefinitionEntry* parent = parentOf(entry);
        if (parent != nullptr) parent->isParent = true;
        DefinitionDraft& draft = entry.draft.emplace(parent != nullptr ? draftOf(*parent) : DefinitionDraft());
        Definition& definition = draft.definition;
        if (definition.name != entry.name) {
            definition.name = definition.title = entry.name;
            std::replace(definition.title.begin(), definition.title.end(), '-', ' ');
        }
        if (!readCategory(entry.json, parent != nullptr, definition.category)) return draft;

        definition.title = reader_.text(entry.json["title"]).value_or(definition.title);
        readOwnAppearance(reader_, entry.json, draft);
        if (parent == nullptr && !entry.json["mesh"]) reader_.required(entry.json, "sprite");
        readRules(reader_, names_, entry.json, draft);
        return draft;
    }

    Reader& reader_;
    DefinitionNames names_;
    std::vector<DefinitionEntry> entries_;
    int blocks_ = 0;
};

}  // namespace

DefinitionId DefinitionNames::add(const std::string& name) {
    return ids_.try_emplace(name, static_cast<DefinitionId>(ids_.size())).first->second;
}

void DefinitionNames::refer(Json value, Category wanted, DefinitionId& id) {
    const std::optional<std::string> name = reader_.name(value);
    if (!name) return;
    if (*name == "nothing") {
        id = kNoDefinition;
    } else if (const auto found = ids_.find(*name); found != ids_.end()) {
        id = found->second;
        references_.push_back({value, id, wanted});
    } else if (reader_.wants(Code::UnknownName)) {
        reader_.unknownName(value, kCategoryNames[static_cast<int>(wanted)], all());
    }
}

void DefinitionNames::checkReferences(const Definitions& definitions) {
    for (const Reference& reference : references_) {
        const Definition& found = definitions[reference.id];
        if (found.category == reference.wanted) continue;
        reader_.report(Code::BadValue, reference.value,
                       fmt::format(R"("{}" is of type "{}", but this needs one of type "{}")", found.name,
                                   kCategoryNames[static_cast<int>(found.category)],
                                   kCategoryNames[static_cast<int>(reference.wanted)]));
    }
}

std::vector<std::string> DefinitionNames::all() const {
    std::vector<std::string> names;
    for (const auto& [name, id] : ids_) names.push_back(name);
    return names;
}

Definitions readDefinitions(Reader& reader, std::span<const Json> blocks) {
    DefinitionsReader definitions(reader);
    for (const char* file : kBuiltInFiles) {
        const Json root = reader.files.openBuiltIn(fmt::format("data/definitions/{}.json", file));
        if (root && reader.format(root, kDefinitionsFormat)) definitions.addBlock(root["definitions"]);
    }
    const std::size_t builtInCount = definitions.entryCount();
    for (const Json block : blocks) definitions.addBlock(block);
    return definitions.finish(builtInCount);
}

}  // namespace castellan
