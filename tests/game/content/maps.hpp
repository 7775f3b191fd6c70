#pragma once

#include "game/content/map_reader.hpp"
#include "tests/support/catch.hpp"

namespace castellan {

using Strings = std::vector<std::string>;

/// Each as "code line:column".
inline Strings briefly(const Problems& problems) {
    Strings lines;
    for (const Problem& problem : problems) {
        lines.push_back(std::string(nameOf(problem.code)) + ' ' + std::to_string(problem.place.line) + ':' +
                        std::to_string(problem.place.column));
    }
    return lines;
}

inline MapReading readText(const std::string& text) {
    return readMap("map.json", text);
}

/// The map must load without so much as a warning.
inline Level cleanLevel(MapReading reading) {
    for (const Problem& problem : reading.problems) FAIL(describe(problem));
    REQUIRE(reading.level);
    return std::move(*reading.level);
}

/// A small room with cell (2, 1) written as `x`, and these members on line 2.
inline std::string roomWith(const std::string& members, const std::string& x = ".") {
    return R"({"grid": ["#####", "#@)" + x + R"(.#", "#####"],)" + ('\n' + members) + '}';
}

inline std::string stemOf(const Level& level, TextureId id) {
    const TextureSource& source = level.textures.at(id);
    return source.kind == TextureSource::Kind::Darkened ? "dark " + stemOf(level, source.base)
                                                        : Path(source.files.at(0)).stem().string();
}

}  // namespace castellan
