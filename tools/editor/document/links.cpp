#include "tools/editor/document/links.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/map/wiring_reader.hpp"
#include "game/content/map_keys.hpp"
#include "tools/editor/document/brush.hpp"
#include "tools/editor/document/geometry.hpp"
#include "tools/editor/document/object_edits.hpp"

namespace castellan::editor {
namespace {

std::vector<std::string_view> keysHolding(NameKind kind) {
    std::vector<std::string_view> keys;
    for (const MapKey& key : mapKeys()) {
        const bool isSignal = key.type.kind == KeyType::Signal || key.type.kind == KeyType::Signals;
        if (kind == NameKind::Signal ? isSignal : key.type.kind == KeyType::Place) keys.push_back(key.name);
    }
    return keys;
}

std::vector<std::string> listIn(const Fields& fields, std::string_view key) {
    std::vector<std::string> names;
    const auto field = fields.find(key);
    if (field == fields.end()) return names;
    const SharedJson value = parsed(field->second);
    for (const Json name : oneOrMany(value->root())) {
        if (!name.string().empty()) names.push_back(lowerCase(name.string()));
    }
    return names;
}

/// Empty for none.
std::string listText(const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names) text += (text.empty() ? "" : ", ") + jsonString(name);
    return names.size() > 1 ? '[' + text + ']' : text;
}

std::vector<std::string> sortedOnce(std::vector<std::string> names) {
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

/// One end of a link.
struct End {
    Cell cell;
    std::optional<int> thing;  ///< Its position in "things".
    Fields fields;
};

End endAt(const Document& document, Cell cell) {
    End end{cell, std::nullopt, document[cell]};
    int position = 0;
    for (const Json thing : document.root()["things"]) {
        if (cellOf(thing) == cell) end = {cell, position, fieldsOf(thing)};
        ++position;
    }
    return end;
}

/// All the cells of a floor that moves are changed together, so that they still move as one.
void setField(Document& document, const End& end, const std::string& key, const std::string& value) {
    if (end.thing) return setItemField(document, "things", *end.thing, key, value);
    const bool isOfWholeFloor = key == "on" && end.fields.contains("moves-to");
    changeCells(document, isOfWholeFloor ? fillFrom(document, end.cell, {}) : std::vector{end.cell},
                [&](const Fields& entry) { return withField(entry, key, value); });
}

std::string unusedName(const Document& document, NameKind kind, const std::string& stem) {
    const std::vector<std::string> taken = namesIn(document, kind);
    for (int number = 1;; ++number) {
        std::string name = fmt::format("{}-{}", stem, number);
        if (!std::ranges::binary_search(taken, name)) return name;
    }
}

bool isTeleporter(const End& end) {
    return end.fields.contains("teleport") || lowerCase(stringIn(end.fields, "floor")) == "teleporter";
}

void linkTeleporter(Document& document, const End& pad, Cell to) {
    const End place{to, std::nullopt, document[to]};
    if (isBuilt(place.fields)) throw InputError(Code::BadValue, "a teleporter must lead to an open cell");
    std::string name = lowerCase(stringIn(place.fields, "place"));
    if (name.empty())
        setField(document, place, "place", jsonString(name = unusedName(document, NameKind::Place, "place")));
    setField(document, pad, "teleport", name == lowerCase(stringIn(pad.fields, "teleport")) ? "" : jsonString(name));
}

void linkSignal(Document& document, const End& sender, const End& other, LinkKind kind) {
    std::string signal = lowerCase(stringIn(sender.fields, "sends"));
    if (signal.empty()) {
        const std::string thing = lowerCase(stringIn(sender.fields, "thing"));
        signal = unusedName(document, NameKind::Signal,
                            !thing.empty()          ? thing
                            : isWall(sender.fields) ? "lever"
                                                    : "plate");
        setField(document, sender, "sends", jsonString(signal));
    }
    const std::string key = kind == LinkKind::Wakes ? "on" : other.fields.contains("door") ? "locked-by" : "sends";
    std::vector<std::string> names = listIn(other.fields, key);
    if (std::erase(names, signal) == 0) {
        if (key != "on") names.clear();
        names.push_back(signal);
    }
    setField(document, other, key, listText(names));
}

}  // namespace

void link(Document& document, Cell from, Cell to, LinkKind kind) {
    if (from == to || !document.contains(from) || !document.contains(to)) return;
    document.edit([&] {
        const End sender = endAt(document, from);
        if (isTeleporter(sender) && kind == LinkKind::Wakes) return linkTeleporter(document, sender, to);
        linkSignal(document, sender, endAt(document, to), kind);
    });
}

std::vector<std::string> namesIn(const Fields& fields, NameKind kind) {
    std::vector<std::string> names;
    for (const std::string_view key : keysHolding(kind))
        std::ranges::move(listIn(fields, key), std::back_inserter(names));
    return sortedOnce(std::move(names));
}

std::vector<std::string> namesIn(const Document& document, NameKind kind) {
    std::vector<std::string> names;
    for (const std::string_view key : keysHolding(kind)) {
        const auto add = [&](Json object) {
            for (const Json name : oneOrMany(object[key])) names.push_back(lowerCase(name.string()));
        };
        add(document.root());
        for (const Json thing : document.root()["things"]) add(thing);
        for (const auto& entry : document.legend().own())
            std::ranges::move(listIn(entry.second, key), std::back_inserter(names));
    }
    return sortedOnce(std::move(names));
}

void renameEverywhere(Document& document, NameKind kind, const std::string& from, const std::string& to) {
    if (to.empty() || lowerCase(to) == from) return;
    const std::vector<std::string_view> keys = keysHolding(kind);
    document.edit([&] {
        Splices splices;
        const auto renameIn = [&](Json object) {
            for (const std::string_view key : keys) {
                for (const Json name : oneOrMany(object[key])) {
                    if (lowerCase(name.string()) == from) splices.push_back({name.bytes(), jsonString(to)});
                }
            }
        };
        renameIn(document.root());
        for (const char* section : {"legend", "things"}) {
            for (const Json object : document.root()[section]) renameIn(object);
        }
        document.splice(std::move(splices));

        const auto mentions = [&](const Fields& entry) {
            return std::ranges::binary_search(namesIn(entry, kind), from);
        };
        if (std::ranges::none_of(document.entries(), mentions)) return;
        changeCells(document, cellsOf(rectOf(document.size())), [&](Fields entry) {
            for (const std::string_view key : keys) {
                std::vector<std::string> names = listIn(entry, key);
                if (std::ranges::count(names, from) == 0) continue;
                std::ranges::replace(names, from, to);
                entry[std::string(key)] = listText(names);
            }
            return entry;
        });
    });
}

}  // namespace castellan::editor
