#pragma once

#include <map>

#include "game/content/level.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {

/// Reads the keys of signals and machines, and numbers the signals and conditions as it meets them.
class WiringReader {
public:
    explicit WiringReader(Reader& reader) : reader_(reader) {}

    SignalId signal(Json name);
    ConditionId condition(Json on);
    /// The cell's kind must be known, and its plain keys read. Its "sends" is left alone if a thing has taken that.
    void readCell(Json entry, CellType& type, bool thingSends);

    std::vector<Signal> signals;
    std::vector<Condition> conditions;

private:
    std::string name(Json value);
    void readHazard(Json entry, CellType& type);

    Reader& reader_;
    std::map<std::string, SignalId> signalIds_;
    std::map<std::vector<SignalId>, ConditionId> conditionIds_;
};

/// The items of a list, or else the one value, if there is one.
std::vector<Json> oneOrMany(Json value);

}  // namespace castellan
