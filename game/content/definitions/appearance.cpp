#include <utility>

#include "game/content/definitions/definitions_reader.hpp"
#include "game/content/definitions/draft.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

bool isBuiltIn(const TextureSource& source) {
    return source.files.size() == 1 &&
           builtInFile(Media::Texture, Path(source.files.front()).stem().string()) == source.files.front();
}

/// It tints a built-in sprite that is inherited. A mod's own art is shown as it was drawn.
void readColour(Reader& reader, Json entry, DefinitionDraft& draft) {
    const std::optional<Rgb> colour = reader.colour(entry["colour"]);
    if (!colour) return;
    Definition& definition = draft.definition;
    const bool changed = std::exchange(definition.item.colour, *colour) != *colour;
    const bool isKey =
        definition.category == Category::Item && (entry["key"] ? entry["key"].boolean() : definition.item.key);
    if (!entry["sprite"] && definition.appearance.sprite != kNoTexture &&
        isBuiltIn(reader.textures.sources[draft.untintedSprite])) {
        if (changed || !isKey)
            definition.appearance.sprite = reader.textures.tinted(draft.untintedSprite, *colour, entry["colour"]);
    } else if (!isKey) {
        reader.warnUnused(entry, {"colour"}, R"(here: it tints only a built-in sprite that comes through "like")");
    }
}

}  // namespace

void readAppearance(Reader& reader, Json entry, Appearance& appearance) {
    if (const std::optional<TextureId> sprite = reader.textures.read(entry["sprite"])) {
        appearance.sprite = *sprite;
        appearance.mesh.reset();
    }
    if (const std::optional<NamedFile> file = reader.files.media(entry["mesh"], Media::Mesh)) {
        if (!appearance.mesh) appearance.mesh.emplace();
        appearance.mesh->file = file->path;
        appearance.mesh->namedAt = file->namedAt;
        appearance.sprite = kNoTexture;
    }
    if (appearance.mesh) readKeys(reader, entry, scope::kDefinition, &*appearance.mesh, Defaults::Skip);
    readKeys(reader, entry, scope::kDefinition, &appearance, Defaults::Skip);
}

void readOwnAppearance(Reader& reader, Json entry, DefinitionDraft& draft) {
    const Category category = draft.definition.category;
    Appearance& appearance = draft.definition.appearance;
    if (category == Category::Ammunition) {
        appearance.sprite = reader.textures.read(entry["sprite"]).value_or(appearance.sprite);
        reader.warnUnused(entry, {"mesh", "texture", "material", "spin", "height", "lift", "light"},
                          R"(for ammunition, whose "sprite" is an icon; an item gives it)");
    } else if (category == Category::Weapon) {
        appearance.sprite = reader.textures.read(entry["sprite"]).value_or(appearance.sprite);
        const KeyType& height = mapKey("height", scope::kDefinition).type;
        appearance.height = reader.fixed(entry["height"], height.least, height.most).value_or(appearance.height);
        reader.warnUnused(entry, {"mesh", "texture", "material", "spin", "lift", "light"},
                          R"(for a weapon, which is a "sprite" in the player's hands)");
    } else {
        readAppearance(reader, entry, appearance);
        if (!appearance.mesh) reader.warnUnused(entry, {"texture", "material", "spin"}, R"(without a "mesh")");
        if (appearance.mesh) reader.warnUnused(entry, {"sprite"}, R"(beside a "mesh"; keep one of the two)");
    }
    if (category != Category::Scenery) {
        appearance.solid = false;
        reader.warnUnused(entry, {"solid"}, "here: only scenery can be solid");
    }
    if (draft.definition.isParticle()) {
        reader.warnUnused(entry, {"title"}, "for a projectile or an effect, which no message names");
    }
    if (entry["sprite"]) {
        draft.untintedSprite = appearance.sprite;
        const auto place = std::make_shared<Place>(entry["sprite"].place());
        for (auto& [name, sequence] : draft.sequences) {
            for (Sequence::Step& step : sequence.steps) {
                if (step.state.sprite != kNoTexture) continue;
                step.state.writtenAt = place;
                step.state.writtenForAnotherSprite = true;
            }
        }
    }
    readColour(reader, entry, draft);
}

}  // namespace castellan
