#include "game/content/map/key_reading.hpp"

#include <fmt/core.h>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

bool storeAll(KeyReading reading, Scopes scopes) {
    for (const MapKey& key : mapKeys()) {
        if ((key.scopes & scopes) != 0 && key.store != nullptr) key.store(reading, key);
    }
    return reading.hasRequired;
}

}  // namespace

std::optional<double> readNumber(Reader& reader, const KeyType& type, Json value) {
    if (!value) return std::nullopt;
    switch (type.kind) {
        case KeyType::Flag: return reader.boolean(value);
        case KeyType::Integer: return reader.integer(value, static_cast<int>(type.least), static_cast<int>(type.most));
        case KeyType::Word: return reader.choice(value, type.words);
        case KeyType::Ceiling: return lowerCase(value.string()) == "sky" ? kOpenSky : reader.textures.read(value);
        case KeyType::Texture: return reader.textures.read(value);
        default: break;
    }
    if (!type.words.empty() && lowerCase(value.string()) == type.words.front()) return std::nullopt;
    if (!type.excludesLeast) return reader.number(value, type.least, type.most);
    if (value.isNumber() && value.number() > type.least && value.number() <= type.most) return value.number();
    reader.badValue(value, fmt::format("a number above {} and up to {}", type.least, type.most));
    return std::nullopt;
}

bool readKeys(Reader& reader, Json object, Scopes scopes, std::any owner) {
    return storeAll({reader, object, std::move(owner)}, scopes);
}

void readGivenKeys(Reader& reader, Json object, Scopes scopes, std::any owner) {
    storeAll({reader, object, std::move(owner), false}, scopes);
}

}  // namespace castellan
