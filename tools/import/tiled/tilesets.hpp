#pragma once

#include "tools/import/import.hpp"
#include "tools/import/tiled/documents.hpp"
#include "tools/import/tiled/layers.hpp"

namespace castellan {

struct Tileset {
    Json json;  ///< Absent if it could not be read.
    std::map<Gid, Json> tiles;
    std::map<Gid, Json> properties;
};

/// One tile of a tileset, as it is flipped.
struct TilesetTile {
    const Tileset* set = nullptr;  ///< Null for no tile.
    Gid id = 0;
    Gid flips = 0;
    std::string prefix;  ///< Of the files that are cut from a tileset that only a template uses.
    Gid firstGid = 0;

    Json tileset() const { return set != nullptr ? set->json : Json(); }
    /// What the tileset says of it; often absent.
    Json details() const;
    Json properties() const;
};

/// The tilesets of a Tiled map and of its templates, embedded or in files of their own.
class Tilesets {
public:
    Tilesets(Json map, TiledDocuments& documents, Import& import);

    TilesetTile tile(Gid gid);
    /// A template numbers its tile by a tileset of its own.
    TilesetTile tile(Gid gid, Json templateTileset);
    /// Cuts the tile, or its frames, into the import's images, and gives the texture as JSON. Nothing if that fails.
    std::optional<std::string> texture(const TilesetTile& tile);
    /// Of a tile that has been cut out.
    bool hasClearParts(const TilesetTile& tile) const;
    /// In pixels; 0 by 0 if its image cannot be had.
    Size sizeOf(const TilesetTile& tile);

private:
    struct Source {
        const RgbaImage* sheet;
        Rect area;
        Json owner;  ///< What names the sheet: the tile or its tileset.
    };

    const Tileset& add(Json entry);
    const RgbaImage& image(Json owner);
    Source sourceOf(const TilesetTile& tile);
    std::string cut(const TilesetTile& tile);
    std::string animation(const TilesetTile& tile);
    void spend(Size size);

    TiledDocuments& documents_;
    Import& import_;
    Gid flipMask_;
    std::map<const char*, Tileset> sets_;  ///< By where each is written.
    std::set<Gid> used_;
    std::map<Gid, const Tileset*> byFirstGid_;
    std::map<const Tileset*, TilesetTile> firstTiles_;
    std::map<std::string, std::optional<std::string>> textures_;
    std::map<std::string, RgbaImage> images_;
    std::map<std::string, InputError> brokenImages_;
    std::int64_t pixels_ = 0;
    std::size_t frames_ = 0;
};

}  // namespace castellan
