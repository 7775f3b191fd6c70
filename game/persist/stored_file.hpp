#pragma once

#include <functional>
#include <nlohmann/json.hpp>

#include "engine/core/files.hpp"
#include "game/content/source_text.hpp"
#include "game/sim/world.hpp"

// What saves and demos share: a JSON envelope that says what it holds, around a body with a checksum.
namespace castellan {

struct StoredKind {
    std::string_view name;
    int format;
};

/// Thrown for a body that parses but cannot be right.
struct Damaged {};

inline void expect(bool valid) {
    if (!valid) throw Damaged{};
}

std::string checksumOf(const nlohmann::json& value);

void writeStored(const Path& file, StoredKind kind, int rulesVersion, const nlohmann::json& body);

/// Hands the body to `read`, and gives the version of the rules. Whatever is wrong becomes an InputError.
int readStored(const Path& file, StoredKind kind, const std::function<void(nlohmann::json& body)>& read);

/// Runs `read`, turning Damaged and JSON's own errors into an InputError.
void reportingDamage(const Path& file, StoredKind kind, const std::function<void()>& read);

/// A built-in level's files are stored relative to the game's folder, so they are found wherever it is installed.
nlohmann::json textsJson(const std::vector<SourceText>& texts);
std::vector<SourceText> readTexts(const nlohmann::json& value);

template <class T>
void readOver(const nlohmann::json& value, T& target) {
    value.get_to(target);
}

/// Each element is read over the one that is in its place, if there is one.
template <class T>
void readOver(const nlohmann::json& values, std::vector<T>& list) {
    expect(values.is_array());
    for (std::size_t i = 0; i < values.size(); ++i)
        readOver(values[i], i < list.size() ? list[i] : list.emplace_back());
    list.resize(values.size());
}

#define CASTELLAN_WRITE_MEMBER(member) object[#member] = value.member;
#define CASTELLAN_READ_MEMBER(member) \
    if (object.contains(#member)) readOver(object[#member], value.member);

/// Stores these members under their own names. One that an older file lacks keeps the value that it had before the
/// reading, so adding a member needs no new format; renaming one does.
#define CASTELLAN_STORED(Type, ...)                                    \
    inline void to_json(nlohmann::json& object, const Type& value) {   \
        NLOHMANN_JSON_PASTE(CASTELLAN_WRITE_MEMBER, __VA_ARGS__)       \
    }                                                                  \
    inline void from_json(const nlohmann::json& object, Type& value) { \
        expect(object.is_object() && !object.empty());                 \
        NLOHMANN_JSON_PASTE(CASTELLAN_READ_MEMBER, __VA_ARGS__)        \
    }

void to_json(nlohmann::json& value, Difficulty difficulty);
void from_json(const nlohmann::json& value, Difficulty& difficulty);
void to_json(nlohmann::json& object, const SourceText& text);
void from_json(const nlohmann::json& object, SourceText& text);
CASTELLAN_STORED(Counts, kills, secrets, treasure)
CASTELLAN_STORED(Carried, weapons, weapon, health, ammo, score, lives, armour, stores)

}  // namespace castellan
