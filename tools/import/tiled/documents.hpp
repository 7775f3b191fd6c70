#pragma once

#include <set>

#include "engine/core/file_system.hpp"
#include "engine/core/json.hpp"

namespace castellan {

/// Tiled's XML or JSON, or any other JSON. Throws InputError, with the line and column.
SharedJson parseDocument(const Path& file, std::string bytes);

/// The files that a Tiled map names. A path is relative to the file that it is written in.
class TiledDocuments {
public:
    /// Counts it among the inputs.
    Path resolve(Json path);
    /// A tileset or template, which is read once. Absent if it cannot be had: see `faults`.
    Json open(Json path, std::string_view kind);

    std::set<Path> inputs;
    std::set<std::string> faults;

private:
    FileFinder finder_;
    std::map<Path, SharedJson> documents_;
    std::size_t bytes_ = 0;
};

/// Throws InputError if an object has so many keys that looking them up, again and again, would take long.
void checkKeyCounts(Json value);

/// Within a billion of 0, so that sums and products stay finite, and it fits an int.
double bounded(Json number);

/// An object's or tile's class in lower case, which most versions of Tiled save as its type.
std::string classOf(Json object);

/// Skips white space. Throws InputError.
std::string fromBase64(std::string_view text);

}  // namespace castellan
