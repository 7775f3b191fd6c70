#pragma once

#include <fmt/core.h>

#include "tests/tools/import/imported.hpp"

namespace castellan {

/// A folder with sheet.png, whose texel (x, y) is the colour (0, x, y), and set.tsx, which cuts it into 4 x 2 tiles.
struct TmxFolder : ScratchFolder {
    TmxFolder() {
        RgbaImage sheet({64, 32});
        forEachCell(rectOf(sheet.size()), [&](Pixel at) { sheet[at] = {texel(at.x, at.y), 255}; });
        writePng(*this / "sheet.png", sheet);
        writeTileset("");
    }

    static Rgb texel(int x, int y) { return rgb(static_cast<std::uint32_t>(x << 8 | y)); }

    void writeTileset(const std::string& children, const std::string& attributes = "") const {
        write("set.tsx", fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
            <tileset tilewidth="16" tileheight="16" columns="4" {}><image source="sheet.png" trans="000101"/>{}</tileset>)",
                                     attributes, children));
    }

    Path writeTmx(const std::string& children, const std::string& attributes = R"(tilewidth="16")") const {
        return write("map.tmx",
                     fmt::format(R"(<map {} tileheight="16"><tileset firstgid="1" source="set.tsx"/>{}</map>)",
                                 attributes, children));
    }

    /// Imports it, keeps the notes, and reads the map back, which must be clean.
    Level levelFrom(const Path& file) {
        import = importMaps(file, "");
        return levelsOf(import, *this).at(0);
    }

    /// Rows of digits, each a tile.
    static std::string layer(const std::string& name, const Strings& rows, const std::string& attributes = "") {
        std::string csv;
        for (const std::string& row : rows) {
            for (const char tile : row) csv += {tile, ','};
            csv += '\n';
        }
        return fmt::format(R"(<layer name="{}" width="{}" height="{}" {}><data encoding="csv">{}</data></layer>)", name,
                           rows[0].size(), rows.size(), attributes, csv);
    }

    static std::string room(const std::string& attributes = "") {
        Strings rows(8, "10000001");
        rows.front() = rows.back() = "11111111";
        return layer("Walls", rows, attributes);
    }

    static std::string objects(const std::string& all) { return "<objectgroup>" + all + "</objectgroup>"; }

    static std::string properties(const std::map<std::string, std::string>& values) {
        std::string all;
        for (const auto& [name, value] : values) all += fmt::format(R"(<property name="{}" value="{}"/>)", name, value);
        return "<properties>" + all + "</properties>";
    }

    static RgbaImage imageOf(const Level& level, TextureId id) { return readImage(level.textures.at(id).files.at(0)); }

    Import import;
};

}  // namespace castellan
