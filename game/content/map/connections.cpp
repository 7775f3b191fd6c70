// Joins what the map places: senders to what waits for them, and teleporters to their places.
#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/map/passes.hpp"

namespace castellan {
namespace {

void listUsesOfSignals(Level& level) {
    forEachCell(level.map.bounds(), [&](Cell cell) {
        const CellType& type = level.typeAt(cell);
        if (type.on != kAlways) level.conditions[type.on].cells.push_back(cell);
        if (type.isPlate()) level.signals[type.sends].plates.push_back(cell);
        if (type.lockedBy != kNoSignal) level.signals[type.lockedBy].locks.push_back(cell);
    });
    for (int index = 0; index < std::ssize(level.things); ++index) {
        const Thing& thing = level.things[index];
        if (thing.on != kAlways) level.conditions[thing.on].things.push_back(index);
    }
}

void reportUnknown(Reader& reader, Json name, std::string_view fault, std::string_view key,
                   const std::vector<std::string>& known) {
    if (!reader.wants(Code::UnknownName)) return;
    std::string mend = didYouMean(name.string(), known);
    if (mend.empty()) mend = fmt::format(R"(; give "{}": {} to an entry that the map places)", key, excerpt(name));
    reader.report(Code::UnknownName, name, fmt::format("{} {}{}", fault, excerpt(name), mend));
}

/// Whoever teleports must have room to arrive, whatever has moved meanwhile.
void reportCrowdedPlaces(Reader& reader, const Level& level, const MapSource& source,
                         const std::map<std::string, Cell>& places) {
    const auto report = [&](Cell cell, std::string_view fault) {
        if (level.typeAt(cell).place.empty() || !reader.wants(Code::BadValue)) return;
        reader.report({Code::BadValue, source.placeOf(cell),
                       fmt::format(R"(nobody can arrive at the place "{}": {})", level.typeAt(cell).place, fault),
                       cell});
    };
    for (const auto& [name, cell] : places) {
        const Tile& tile = level.map[cell];
        const Fixed highest = std::max(tile.floor, level.typeAt(cell).movesTo.value_or(tile.floor));
        if (!tile.raisedTo(highest).hasHeadroom()) report(cell, "its ceiling is too low");
    }
    for (const Thing& thing : level.things) {
        if (level.definitions[thing.definition].appearance.solid)
            report(cellAt(thing.position), "something solid stands there");
    }
}

void joinTeleporters(Reader& reader, Level& level, const MapSource& source, std::span<const Json> entries) {
    std::map<std::string, Cell> places;
    std::vector<std::string> names;
    forEachCell(level.map.bounds(), [&](Cell cell) {
        if (!level.typeAt(cell).teleport.empty()) level.teleporters.push_back(cell);
        const std::string& name = level.typeAt(cell).place;
        if (name.empty()) return;
        const auto [first, isNew] = places.try_emplace(name, cell);
        if (isNew) return names.push_back(name);
        if (!reader.wants(Code::BadValue)) return;
        reader.report({Code::BadValue, source.placeOf(cell),
                       fmt::format(R"(the place "{}" is already at ({}, {}); give each place a name of its own)", name,
                                   first->second.x, first->second.y),
                       cell});
    });
    reportCrowdedPlaces(reader, level, source, places);
    for (std::size_t index = 0; index < level.cellTypes.size(); ++index) {
        CellType& type = level.cellTypes[index];
        if (type.teleport.empty()) continue;
        if (const auto found = places.find(type.teleport); found != places.end()) {
            type.destination = found->second;
        } else {
            reportUnknown(reader, entries[index]["teleport"], "there is no place", "place", names);
        }
    }
}

/// Finds the signals that are waited for and never sent, and those that are sent for nothing.
class SignalAudit {
public:
    SignalAudit(Reader& reader, const Level& level) : reader_(reader), level_(level) {}

    void noteSender(SignalId signal, Json entry) {
        if (signal != kNoSignal) senders_.try_emplace(level_.signals[signal].name, entry["sends"]);
    }

    void noteWaiter(Json names) {
        for (const Json name : oneOrMany(names)) {
            if (!name.string().empty()) waiters_[lowerCase(name.string())].push_back(name);
        }
    }

    void report() {
        std::vector<std::string> sent;
        for (const auto& sender : senders_) sent.push_back(sender.first);
        for (const auto& [name, mentions] : waiters_) {
            if (senders_.contains(name)) continue;
            for (const Json mention : mentions) reportUnknown(reader_, mention, "nothing sends", "sends", sent);
        }
        for (const auto& [name, mention] : senders_) {
            if (waiters_.contains(name)) continue;
            reader_.report(Code::UnusedSignal, mention,
                           fmt::format(R"(nothing waits for {0}; give "on": {0} to a door, a thing or a floor)",
                                       excerpt(mention)));
        }
    }

private:
    Reader& reader_;
    const Level& level_;
    std::map<std::string, Json> senders_;
    std::map<std::string, std::vector<Json>> waiters_;
};

}  // namespace

void connectSignals(Reader& reader, const Legend& legend, Json map, Level& level, const MapSource& source) {
    std::vector<Json> entries;
    for (const std::string& key : source.cellKeys) entries.push_back(legend.written(key));
    listUsesOfSignals(level);
    joinTeleporters(reader, level, source, entries);
    if (level.signals.empty()) return;

    SignalAudit audit(reader, level);
    audit.noteWaiter(map["ends-on"]);
    for (std::size_t index = 0; index < entries.size(); ++index) {
        audit.noteSender(level.cellTypes[index].sends, entries[index]);
        audit.noteWaiter(entries[index]["on"]);
        audit.noteWaiter(entries[index]["locked-by"]);
    }
    for (std::size_t index = 0; index < level.things.size(); ++index) {
        const ThingSource& from = source.things[index];
        audit.noteSender(level.things[index].sends, from.item ? from.item : entries[level.cells[from.cell]]);
        audit.noteWaiter(from.item["on"]);
    }
    audit.report();
}

}  // namespace castellan
