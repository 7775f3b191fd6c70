#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/problem.hpp"

namespace castellan {

inline constexpr std::size_t kJsonLimitBytes = 32 * kMebibyte;
inline constexpr int kJsonDepthLimit = 64;
/// Keys count too. The largest grid and the longest list of things fit together.
inline constexpr std::size_t kJsonValueLimit = 4'000'000;

/// Offsets into a file's text; `end` is outside it.
struct ByteRange {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    friend constexpr bool operator==(ByteRange, ByteRange) = default;
};

enum class JsonType : std::uint8_t { Absent, Null, Boolean, Number, String, Array, Object };

class JsonDocument;

/// A view of one value, valid while its document lives. A missing key gives an absent value, and asking a value for
/// what it is not gives false, zero or nothing, so look-ups can be chained. Only document() and place() need it
/// present.
class Json {
public:
    struct Iterator;

    Json() = default;
    Json(const JsonDocument* document, std::uint32_t index) : document_(document), index_(index) {}

    explicit operator bool() const { return document_ != nullptr; }
    friend bool operator==(Json, Json) = default;

    JsonType type() const;
    bool isBoolean() const { return type() == JsonType::Boolean; }
    bool isNumber() const { return type() == JsonType::Number; }
    bool isString() const { return type() == JsonType::String; }
    bool isArray() const { return type() == JsonType::Array; }
    bool isObject() const { return type() == JsonType::Object; }

    bool boolean() const;
    double number() const;
    std::string_view string() const;

    /// An array's items or an object's values, in the file's order. Each of an object's values has a key().
    Iterator begin() const;
    Iterator end() const;
    int size() const;
    /// Walks from the first item: iterate to visit many.
    Json at(int position) const;
    /// The member with this key in any letter case.
    Json operator[](std::string_view key) const;
    /// The member with exactly this key.
    Json member(std::string_view key) const;
    /// The string that names this value in its object.
    Json key() const;

    ByteRange bytes() const;
    /// As written, quotes and comments included.
    std::string_view source() const;
    Place place() const;
    const JsonDocument& document() const { return *document_; }

private:
    const JsonDocument* document_ = nullptr;
    std::uint32_t index_ = 0;
};

struct Json::Iterator {
    const JsonDocument* document = nullptr;
    std::uint32_t index = 0;
    std::uint32_t keyNodes = 0;

    Json operator*() const { return {document, index + keyNodes}; }
    Iterator& operator++();
    friend bool operator==(Iterator, Iterator) = default;
};

/// A JSON file that remembers where each value was written. Comments, a byte-order mark and a comma before a
/// closing bracket are accepted.
class JsonDocument {
public:
    /// Adds `syntax`, `too-large` and `duplicate-key` problems, placed in `file`.
    JsonDocument(std::string file, std::string text, Problems& problems);
    JsonDocument(const JsonDocument&) = delete;
    JsonDocument& operator=(const JsonDocument&) = delete;

    /// Absent if the text did not parse.
    Json root() const { return nodes_.empty() ? Json() : Json(this, 0); }
    const std::string& file() const { return file_; }
    const std::string& text() const { return text_; }
    /// Takes the same short time anywhere in the file.
    Place placeOf(std::size_t offset) const;

private:
    friend class Json;
    friend struct Json::Iterator;
    friend class JsonParser;

    /// Stored in the order written: a container, then all that it holds, each key just before its value.
    struct Node {
        ByteRange bytes;
        double number = 0;        ///< Also a boolean, and where a string starts in strings_.
        std::uint32_t size = 0;   ///< Of a container or a string.
        std::uint32_t after = 0;  ///< The first node that is not part of this one.
        JsonType type = JsonType::Null;
        bool hasKey = false;
    };
    struct Checkpoint {
        int line = 1;
        int column = 1;
    };

    void parse(Problems& problems);
    Checkpoint advanced(Checkpoint from, std::size_t begin, std::size_t end) const;

    std::string file_;
    std::string text_;
    std::string strings_;
    std::vector<Node> nodes_;
    std::vector<Checkpoint> checkpoints_;
};

using SharedJson = std::shared_ptr<const JsonDocument>;

/// Where each character of a string value was written; an escape is one character.
std::vector<ByteRange> characterBytes(Json string);

/// Text as a JSON string, quotes included. Control characters are escaped and stray bytes replaced.
std::string jsonString(std::string_view text);

}  // namespace castellan
