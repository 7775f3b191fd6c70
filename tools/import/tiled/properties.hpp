#pragma once

#include "game/content/definitions.hpp"
#include "game/content/map_keys.hpp"
#include "tools/import/map_draft.hpp"
#include "tools/import/tiled/documents.hpp"

namespace castellan {

/// Some of our keys, each with its value as JSON text.
using Keys = std::map<std::string, std::string>;

/// `below`, with all of `above`.
Keys overlaid(Keys below, const Keys& above);
/// Moves out the keys that are for any of these scopes.
Keys takeKeys(Keys& keys, Scopes scopes);
/// `"wall": "brick", "light": 3`
std::string membersOf(const Keys& keys);
bool namesThing(const Keys& keys);

/// Turns Tiled's custom properties into the keys of the same names, as the table of map keys has them.
class Properties {
public:
    Properties(TiledDocuments& documents, MapDraft& draft);

    /// The keys of an entry or an area, or else of `scopes`. Letter case, `_`, `-` and spaces in a name do not matter.
    const Keys& read(Json properties, Scopes scopes = scope::kEntry | scope::kArea);
    /// Without the keys that the map reader finds fault with, each of which gets a note.
    /// The scope is kEntry, kThing, kArea, kMap or kLighting.
    const Keys& accepted(const Keys& keys, Scopes scopes);
    /// Whether this names a built-in enemy, item or piece of scenery.
    bool isThing(const std::string& name) const;
    /// Notes the properties that are no keys of ours.
    void noteUnknown();

private:
    std::string valueOf(const MapKey& key, Json value, int depth = 0);
    Problems problemsOf(const Keys& keys, Scopes scopes);

    TiledDocuments& documents_;
    MapDraft& draft_;
    Definitions definitions_;
    std::multimap<std::string, const MapKey*> keysByName_;
    std::map<const char*, Keys> read_;  ///< By where the properties are written.
    std::map<std::pair<Scopes, Keys>, Keys> accepted_;
    std::set<std::string> unknown_;
};

}  // namespace castellan
