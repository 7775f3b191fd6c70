#pragma once

#include <map>

#include "game/content/level.hpp"
#include "game/content/map/wiring_reader.hpp"
#include "game/content/map_keys.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {

/// All that a legend entry says.
struct Entry {
    CellType type;
    std::optional<Thing> thing;
    std::optional<Angle> start;
    bool copiesNeighbour = false;  ///< A pushwall with no texture of its own.
    Json written;                  ///< Absent for a numbered wall.
};

/// Reads legend entries and the items of "things", adding a definition for each distinct sprite or mesh among them.
class EntryReader {
public:
    EntryReader(Reader& reader, Definitions& definitions);

    Entry legendEntry(Json entry);
    /// All of the thing but its position.
    std::optional<Thing> thing(Json entry);
    /// `noun` is what messages call a definition of that kind.
    std::optional<DefinitionId> definition(Json name, KeyType::Kind kind, std::string_view noun);
    /// Of a wall with that texture, and whatever the entry says of its faces.
    void setFaces(CellType& type, Json wall, Json entry);
    WiringReader& wiring() { return wiring_; }

private:
    DefinitionId key(Json name);
    DefinitionId scenery(Json entry, Definition base);
    void readWall(Json entry, Entry& result);
    void dressMachines(Json entry, CellType& type);
    Exit exit(Json value);
    void needs(Json entry, Scopes scopes, std::string_view needed);
    void keepOne(Json entry, Words keys);

    Reader& reader_;
    Definitions& definitions_;
    WiringReader wiring_{reader_};
    std::map<std::string, DefinitionId> byName_;
    std::map<std::string, DefinitionId> sceneryByAppearance_;
};

}  // namespace castellan
