#include "game/content/map/entry_reader.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

/// The plain wall under a built-in decorated one; empty if it suits any wall; nothing for every other texture.
std::optional<std::string_view> plainWallUnder(Json texture) {
    constexpr std::array<std::array<std::string_view, 2>, 10> kByPrefix{{{"bookcase-", "bookcase"},
                                                                         {"dungeon-", "dungeon"},
                                                                         {"granite-", "granite"},
                                                                         {"panelling-", "panelling"},
                                                                         {"sandstone-", "sandstone"},
                                                                         {"iron-", "iron-plate"},
                                                                         {"furnace", "firebrick"},
                                                                         {"exit-switch", ""},
                                                                         {"lever", ""},
                                                                         {"door", ""}}};
    const std::string name = lowerCase(texture.string());
    for (const auto& [prefix, plain] : kByPrefix) {
        if (name.starts_with(prefix) && isBuiltInName(name)) return plain;
    }
    return std::nullopt;
}

std::string signatureOf(const Definition& definition) {
    const Appearance& appearance = definition.appearance;
    const MeshAppearance mesh = appearance.mesh.value_or(MeshAppearance());
    return fmt::format("{} {} {} {} {} {} {} {} {} {}", definition.name, appearance.sprite, appearance.height.raw,
                       appearance.lift.raw, appearance.solid, appearance.lightRadius.raw, mesh.texture, mesh.chrome,
                       mesh.spinDegreesPerSecond, mesh.file);
}

}  // namespace

EntryReader::EntryReader(Reader& reader, Definitions& definitions) : reader_(reader), definitions_(definitions) {
    for (DefinitionId id = 0; id < std::ssize(definitions.all); ++id) byName_.try_emplace(definitions[id].name, id);
    byName_.erase("");
}

Entry EntryReader::legendEntry(Json entry) {
    Entry result;
    if (entry.isString()) {
        reader_.report(Code::BadValue, entry,
                       fmt::format(R"(a legend entry says what the cell is, like {{"wall": {0}}} or {{"thing": {0}}})",
                                   excerpt(entry)));
        return result;
    }
    if (!reader_.object(entry, keyNames(scope::kEntry))) return result;

    result.written = entry;
    CellType& type = result.type;
    type.exit = exit(entry["exit"]);
    readWall(entry, result);
    if (const PanelKind* panel = panelKindOf([&](std::string_view key) { return bool(entry[key]); })) {
        keepOne(entry, {"wall", panel->key});
        for (const PanelKind* other = panel + 1; other != kPanelKinds.data() + kPanelKinds.size(); ++other)
            keepOne(entry, {panel->key, other->key});
        if (entry["push"].boolean()) reader_.report(Code::BadValue, entry["push"], "only a wall can be pushed");
        type.kind = panel->tile;
        type.faces.fill(reader_.textures.read(entry[panel->key]).value_or(0));
    }
    if (type.exit != Exit::None && type.kind != kFloorTile && type.kind != kWallTile) {
        reader_.report(Code::BadValue, entry["exit"], "only a plain wall or an open cell can be an exit");
    }
    needs(entry, scope::kDoor, "door");
    if (entry["dim"] && !entry["wall"] && !entry["side"]) {
        reader_.report(Code::BadValue, entry["dim"].key(),
                       R"("dim" goes with "wall" or "side"; add one, with a texture)");
    }
    if (entry["wall"]) reader_.warnUnused(entry, {"side"}, R"(in a wall, whose upper part is "upper")");
    if (!type.kind.isMasonry())
        reader_.warnUnused(entry, {"upper"}, R"(without a "wall"; steps and lintels take "side")");
    type.key = key(entry["key"]);
    readKeys(reader_, entry, scope::kCell, &type);

    const bool hasThing = entry["thing"] || entry["sprite"] || entry["mesh"];
    if (hasThing) result.thing = thing(entry);
    wiring_.readCell(entry, type, result.thing && result.thing->sends != kNoSignal);
    dressMachines(entry, type);
    if (reader_.boolean(entry["start"]).value_or(false)) {
        result.start = result.thing ? result.thing->angle : reader_.angle(entry["angle"]).value_or(Angle());
    }
    if (result.thing) {
        // The light and the hum are the thing's, and the text is the cell's.
        type.lightRadius = 0;
        type.hum.clear();
        result.thing->text.clear();
    } else if (!hasThing) {
        for (const std::string_view key : keysOnlyOf(scope::kThing)) {
            reader_.warnUnused(entry, {key},
                               key == "texture" ? R"(without a "mesh"; a wall's texture goes in "wall")"
                                                : R"(without a "thing", "sprite" or "mesh")");
        }
    }
    return result;
}

void EntryReader::readWall(Json entry, Entry& result) {
    CellType& type = result.type;
    needs(entry, scope::kWall, "wall");
    const bool pushes = reader_.boolean(entry["push"]).value_or(false);
    if (!entry["wall"] && !pushes) return;
    type.kind = pushes ? kPushwallTile : kWallTile;
    result.copiesNeighbour = !entry["wall"];
    if (result.copiesNeighbour) return;

    setFaces(type, entry["wall"], entry);
    if (type.exit != Exit::None && lowerCase(entry["wall"].string()) == "exit-switch") {
        type.switchedOn = reader_.textures.builtIn("exit-switch-on", entry["wall"]);
    }
}

void EntryReader::setFaces(CellType& type, Json wall, Json entry) {
    TextureTable& textures = reader_.textures;
    const auto asWritten = [&](Json value) { return textures.read(value).value_or(0); };
    const auto undecorated = [&](Json value) {
        const std::string_view plain = plainWallUnder(value).value_or("");
        return plain.empty() ? asWritten(value) : textures.builtIn(std::string(plain), value);
    };
    const auto facesOf = [&](const auto& textureOf, Json overrides) {
        Faces faces;
        for (const Face face : kFaces) {
            const Json own = overrides[nameOf(face)];
            const TextureId lit = textureOf(own ? own : wall);
            const bool isDim = entry["dim"] && !own;
            faces[indexOf(face)] = looksEastOrWest(face) ? lit
                                   : isDim               ? textureOf(entry["dim"])
                                                         : textures.darkened(lit);
        }
        return faces;
    };
    type.faces = facesOf(asWritten, entry);
    const auto isLever = [](Json value) { return lowerCase(value.string()) == "lever"; };
    if (isLever(wall) || std::ranges::any_of(kFaces, [&](Face face) { return isLever(entry[nameOf(face)]); })) {
        const auto pulled = [&](Json value) {
            return isLever(value) ? textures.builtIn("lever-on", value) : asWritten(value);
        };
        type.usedFaces = facesOf(pulled, entry);
    }
    if (plainWallUnder(wall) == "") return;
    const auto isSwitch = [&](Face face) { return plainWallUnder(entry[nameOf(face)]) == ""; };
    type.plainFaces = facesOf(undecorated, Json());
    type.upperFaces = std::ranges::any_of(kFaces, isSwitch) ? type.plainFaces : facesOf(undecorated, entry);
}

/// A machine must be seen, so each has textures of its own unless the entry gives others.
void EntryReader::dressMachines(Json entry, CellType& type) {
    const auto byDefault = [&](TextureId& texture, const std::string& name) {
        if (texture == kNoTexture) texture = reader_.textures.builtIn(name, entry);
    };
    if (type.conveyor) byDefault(type.floor, fmt::format("conveyor-{}", nameOf(*type.conveyor)));
    if (type.hazard) byDefault(type.floor, type.hasCrusher() ? "hazard-stripes" : "steam-vent");
    if (type.hasCrusher()) byDefault(type.ceiling, "crusher");
    if (type.hasCrusher()) byDefault(type.side, "piston");
    if (!type.teleport.empty()) byDefault(type.floor, "teleporter");
    if (type.movesTo && type.on == kAlways) byDefault(type.floor, "lift");
    if (type.isPlate() && lowerCase(entry["floor"].string()) == "plate") byDefault(type.usedFloor, "plate-down");
}

Exit EntryReader::exit(Json value) {
    if (lowerCase(value.string()) == "secret") return Exit::Secret;
    if (value && !value.isBoolean()) reader_.badValue(value, R"(true or "secret")");
    return value.boolean() ? Exit::Normal : Exit::None;
}

std::optional<Thing> EntryReader::thing(Json entry) {
    keepOne(entry, {"thing", "sprite", "mesh"});
    std::optional<DefinitionId> drops = kNoDefinition;
    if (lowerCase(entry["drops"].string()) != "nothing") drops = definition(entry["drops"], KeyType::Item, "item");

    static const std::vector<std::string_view> kAppearanceKeys = keysOnlyOf(scope::kMesh | scope::kScenery);
    const bool hasOwnAppearance =
        std::ranges::any_of(kAppearanceKeys, [&](std::string_view key) { return bool(entry[key]); });
    std::optional<DefinitionId> id = definition(entry["thing"], KeyType::Thing, "thing");
    if (!entry["thing"] || (id && definitions_[*id].category == Category::Scenery && hasOwnAppearance)) {
        id = scenery(entry, id ? definitions_[*id] : Definition());
    } else if (id) {
        for (const std::string_view key : kAppearanceKeys) {
            reader_.warnUnused(entry, {key},
                               R"(here; to change an item or an enemy, add one "like" it to "definitions")");
        }
    }
    Thing thing;
    if (id) {
        thing.definition = *id;
        thing.drops = drops.value_or(definitions_[*id].drops);
        thing.lightRadius = definitions_[*id].appearance.lightRadius;
    }
    readKeys(reader_, entry, scope::kThing, &thing);
    thing.on = wiring_.condition(entry["on"]);
    if (id && canSend(definitions_[*id])) thing.sends = wiring_.signal(entry["sends"]);
    return id ? std::optional(std::move(thing)) : std::nullopt;
}

DefinitionId EntryReader::scenery(Json entry, Definition base) {
    readAppearance(reader_, entry, base.appearance);
    const auto [found, isNew] = sceneryByAppearance_.try_emplace(signatureOf(base), std::ssize(definitions_.all));
    base.name.clear();
    if (isNew) definitions_.all.push_back(std::move(base));
    return found->second;
}

std::optional<DefinitionId> EntryReader::definition(Json name, KeyType::Kind kind, std::string_view noun) {
    const std::optional<std::string> wanted = reader_.name(name);
    if (!wanted) return std::nullopt;
    const auto found = byName_.find(*wanted);
    if (found != byName_.end() && isOfKind(definitions_[found->second], kind)) return found->second;
    if (!reader_.wants(Code::UnknownName)) return std::nullopt;
    if (const std::string pickup = *wanted + "-pickup"; byName_.contains(pickup) && kind != KeyType::Weapon) {
        reader_.report(Code::UnknownName, name,
                       fmt::format("{} is the weapon in hand; did you mean \"{}\"?", excerpt(name), pickup));
        return std::nullopt;
    }
    reader_.unknownName(name, noun, namesOfKind(kind, definitions_));
    return std::nullopt;
}

DefinitionId EntryReader::key(Json name) {
    const std::optional<std::string> wanted = reader_.name(name);
    if (!wanted) return kNoDefinition;
    for (const std::string& spelling : {*wanted + "-key", *wanted}) {
        const auto found = byName_.find(spelling);
        if (found != byName_.end() && isOfKind(definitions_[found->second], KeyType::Key)) return found->second;
    }
    std::vector<std::string> names;
    for (const std::string& candidate : namesOfKind(KeyType::Key, definitions_)) {
        names.push_back(candidate);
        if (candidate.ends_with("-key")) names.push_back(candidate.substr(0, candidate.size() - 4));
    }
    reader_.unknownName(name, "key", names);
    return kNoDefinition;
}

void EntryReader::needs(Json entry, Scopes scopes, std::string_view needed) {
    for (const std::string_view key : keysOnlyOf(scopes)) {
        if (!entry[key] || entry[needed]) continue;
        reader_.report(Code::BadValue, entry[key].key(),
                       fmt::format(R"("{}" goes with "{}"; add that, with a texture)", key, needed));
    }
}

void EntryReader::keepOne(Json entry, Words keys) {
    std::string_view first;
    for (const std::string_view key : keys) {
        if (!entry[key]) continue;
        if (!first.empty()) {
            reader_.report(Code::BadValue, entry[key].key(),
                           fmt::format(R"(an entry cannot be both "{}" and "{}"; keep one)", first, key));
        }
        first = key;
    }
}

}  // namespace castellan
