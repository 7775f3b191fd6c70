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

inline void expect(bool sound) {
    if (!sound) throw Damaged{};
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

void to_json(nlohmann::json& value, Difficulty difficulty);
void from_json(const nlohmann::json& value, Difficulty& difficulty);
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SourceText, path, text)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Carried, weapons, weapon, health, ammo, score, lives)

}  // namespace castellan
