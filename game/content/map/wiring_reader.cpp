#include "game/content/map/wiring_reader.hpp"

#include "game/content/map_keys.hpp"

namespace castellan {

std::vector<Json> oneOrMany(Json value) {
    std::vector<Json> values;
    if (value.isArray()) {
        for (const Json item : value) values.push_back(item);
    } else if (value) {
        values.push_back(value);
    }
    return values;
}

std::string WiringReader::name(Json value) {
    const std::optional<std::string> name = reader_.name(value);
    if (name && name->empty()) reader_.badValue(value, R"(a name, like "gate")");
    return name.value_or("");
}

SignalId WiringReader::signal(Json name) {
    std::string wanted = this->name(name);
    if (wanted.empty()) return kNoSignal;
    const auto [found, isNew] = signalIds_.try_emplace(wanted, std::ssize(signals));
    if (isNew) signals.emplace_back().name = std::move(wanted);
    return found->second;
}

ConditionId WiringReader::condition(Json on) {
    if (on.isArray() && on.size() == 0) reader_.badValue(on, "a signal, or a list of signals");
    std::vector<SignalId> all;
    for (const Json name : oneOrMany(on)) {
        if (const SignalId id = signal(name); id != kNoSignal) all.push_back(id);
    }
    if (all.empty()) return kAlways;
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end()), all.end());
    const auto [found, isNew] = conditionIds_.try_emplace(all, std::ssize(conditions));
    if (!isNew) return found->second;
    for (const SignalId id : all) signals[id].conditions.push_back(found->second);
    conditions.emplace_back().signals = std::move(all);
    return found->second;
}

void WiringReader::readCell(Json entry, CellType& type, bool thingSends) {
    if (!thingSends) type.sends = signal(entry["sends"]);
    type.on = condition(entry["on"]);
    if (type.kind.isDoor) type.lockedBy = signal(entry["locked-by"]);
    if (!type.kind.isClear()) {
        reader_.warnUnused(entry, {"moves-to", "teleport", "place", "damage", "conveyor", "hazard"},
                           "here; it is for an open cell, with no wall, door or grate");
        type.movesTo = type.damage = std::nullopt;
        type.conveyor = std::nullopt;
        return;
    }
    type.teleport = name(entry["teleport"]);
    type.place = name(entry["place"]);
    if (!type.place.empty()) type.placeAngle = reader_.angle(entry["angle"]).value_or(Angle());
    readHazard(entry, type);
}

void WiringReader::readHazard(Json entry, CellType& type) {
    if (!entry["hazard"]) return reader_.warnUnused(entry, {"period", "offset", "strike"}, R"(without a "hazard")");
    Hazard& hazard = type.hazard.emplace();
    readKeys(reader_, entry, scope::kOpen | scope::kHazard, &hazard);
    if (hazard.kind == Hazard::Kind::Crusher && type.movesTo) {
        reader_.report(Code::BadValue, entry["hazard"], R"(a crusher needs a floor that stays put; remove "moves-to")");
    }
}

}  // namespace castellan
