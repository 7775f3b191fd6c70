#pragma once

#include "game/content/reading/reader.hpp"
#include "tools/import/import.hpp"

namespace castellan {

/// The tilesets of a Tiled map, embedded or in JSON files of their own.
class Tilesets {
public:
    explicit Tilesets(Json map);

    /// Cuts the tile out into `import.images` and gives its path there. Nothing if that fails: see `faults`.
    std::optional<std::string> texture(std::uint32_t tile, Import& import);
    /// What the tileset says of this tile; often absent.
    Json details(std::uint32_t tile) const;

    std::set<std::string> faults;

private:
    const RgbaImage& image(Json name);
    RgbaImage cut(Json tileset, std::uint32_t tile, std::uint32_t index);
    void spend(Size size);

    Reader reader_;
    std::map<double, Json> byFirstTile_;  ///< Absent for a tileset that could not be read.
    std::map<double, Json> detailsByTile_;
    std::map<Path, RgbaImage> images_;
    std::map<Path, InputError> brokenImages_;
    std::int64_t pixels_ = 0;
};

}  // namespace castellan
