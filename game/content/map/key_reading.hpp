#pragma once

#include <cmath>

#include "game/content/map_keys.hpp"
#include "game/content/reading/reader.hpp"

// How a row of the table of keys stores a value in a field.
namespace castellan {

struct KeyReading {
    Reader& reader;
    Json object;
    std::any owner;
    bool takesDefaults = true;
    bool hasRequired = true;
};

/// Flags, words and textures are read as numbers too: 0 or 1, an index, an id.
std::optional<double> readNumber(Reader& reader, const KeyType& type, Json value);

template <class Value>
std::optional<Value> readValue(Reader& reader, const KeyType& type, Json value) {
    if constexpr (std::is_same_v<Value, std::string>) {
        return reader.text(value);
    } else if constexpr (std::is_same_v<Value, Angle>) {
        return reader.angle(value);
    } else if constexpr (std::is_same_v<Value, NamedFile>) {
        return type.kind == KeyType::Music ? reader.files.media(value, Media::Music) : reader.files.file(value);
    } else if constexpr (requires(Value optional) { optional.has_value(); }) {
        const auto read = readValue<typename Value::value_type>(reader, type, value);
        return read ? std::optional<Value>(read) : std::nullopt;
    } else {
        const std::optional<double> number = readNumber(reader, type, value);
        if (!number) return std::nullopt;
        if constexpr (std::is_same_v<Value, Fixed>) {
            return Fixed::nearest(*number);
        } else {
            return static_cast<Value>(std::is_floating_point_v<Value> ? *number : std::round(*number));
        }
    }
}

template <class Owner, class Value>
void storeField(KeyReading& reading, const MapKey& key, Value Owner::*field) {
    Owner* const* owner = std::any_cast<Owner*>(&reading.owner);
    if (owner == nullptr) return;
    const bool isRequired = key.byDefault == kRequired;
    const Json given = isRequired ? reading.reader.required(reading.object, key.name) : reading.object[key.name];
    std::optional<Value> value = readValue<Value>(reading.reader, key.type, given);
    if (!value && reading.takesDefaults) value = readValue<Value>(reading.reader, key.type, defaultOf(key));
    if (value) (*owner)->*field = std::move(*value);
    if (isRequired && !value) reading.hasRequired = false;
}

/// For the last column of the table: one field in each struct that takes the key.
template <auto... Fields>
void into(KeyReading& reading, const MapKey& key) {
    (storeField(reading, key, Fields), ...);
}

}  // namespace castellan
