#pragma once

#include <map>

#include "game/content/definitions.hpp"
#include "game/content/reading/reader.hpp"

// What the parts of the definitions reader share.
namespace castellan {

inline constexpr int kLongestWaitTicks = 60 * kTicksPerSecond;
inline constexpr double kFastestEnemy = 20;  ///< Cells a second.

/// Turns names into ids. What kind of thing a name is can be checked only once all of them have been read.
class DefinitionNames {
public:
    explicit DefinitionNames(Reader& reader) : reader_(reader) {}

    DefinitionId add(const std::string& name);
    void point(const std::string& name, DefinitionId id) { ids_[name] = id; }
    /// Leaves `id` alone if the value is absent or wrong; "nothing" clears it.
    void refer(Json value, Category wanted, DefinitionId& id);
    void checkReferences(const Definitions& definitions);
    std::vector<std::string> all() const;

private:
    struct Reference {
        Json value;
        DefinitionId id;
        Category wanted;
    };

    Reader& reader_;
    std::map<std::string, DefinitionId> ids_;
    std::vector<Reference> references_;
};

inline constexpr std::array<std::string_view, 7> kCategoryNames{"scenery",    "item",   "enemy",     "weapon",
                                                                "projectile", "effect", "ammunition"};

/// States that follow one another under one name.
struct Sequence {
    struct Step {
        State state;
        Json next;
    };
    std::vector<Step> steps;
};

/// A definition whose states still go by name, so that another can be `like` it and replace some of them.
struct DefinitionDraft {
    Definition definition;
    std::map<std::string, Sequence> sequences;
    Fixed speed = 2;
    Json phases;
    TextureId untintedSprite = kNoTexture;
};

inline bool hasStates(const Definition& definition) {
    return definition.isActor() || definition.isParticle() || definition.category == Category::Weapon;
}

void readSound(Reader& reader, Json value, SoundName& sound);

/// As readAppearance, and warns of the keys for which the draft's category has no use.
void readOwnAppearance(Reader& reader, Json entry, DefinitionDraft& draft);

/// Reads the keys of the draft's category, and warns of any other.
void readRules(Reader& reader, DefinitionNames& names, Json entry, DefinitionDraft& draft);

void readSequences(Reader& reader, DefinitionNames& names, Json states, DefinitionDraft& draft);

/// Lays the sequences out as one table, and finds the states that the rules begin from.
Definition linkStates(Reader& reader, Json entry, const DefinitionDraft& draft);

/// Warns of the entry's lists that nothing leads to, and of its keys that no state makes use of.
void warnOfUnusedRules(Reader& reader, Json entry, const DefinitionDraft& draft);

}  // namespace castellan
