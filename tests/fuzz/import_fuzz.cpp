// Tiled's maps, and any JSON or text that holds a grid.

#include <fmt/core.h>

#include "tests/fuzz/imported.hpp"
#include "tools/import/importers.hpp"

namespace castellan::fuzz {
namespace {

constexpr std::string_view kObjects = R"(<group offsetx="2"><objectgroup offsety="-1">
  <object name="start" x="24" y="24" rotation="90"/><object template="vase.tx" x="20" y="30"/>
  <object gid="2147483650" x="16" y="32" width="8" height="8"/><object type="grate" x="8" y="8"><ellipse/></object>
  <object x="0" y="0"><polygon points="0,0 40,4 8,40"/><properties><property name="top" value="3"/>
    <property name="text">two
lines</property></properties></object></objectgroup></group>)";

/// Of 3 x 3 tiles.
std::string tmx(std::string_view orientation, std::string_view encoding, std::string_view compression,
                std::string_view data) {
    return fmt::format(R"(<?xml version="1.0"?><map orientation="{}" tilewidth="16" tileheight="16" skewx="2">
  <properties><property name="fog" type="int" value="9"/></properties><tileset firstgid="1" source="set.tsx"/>
  <layer name="floor"><data><chunk x="-1" y="1" width="2" height="1"><tile gid="3"/><tile/></chunk></data></layer>
  <layer name="walls" width="3" height="3"><data encoding="{}" compression="{}">{}</data></layer>{}</map>)",
                       orientation, encoding, compression, data, kObjects);
}

}  // namespace

std::vector<std::string> prepare() {
    writePng(scratchFile("sheet.png"), RgbaImage({7, 7}));
    writeScratch("set.tsj", R"({"image": "sheet.png", "tilewidth": 3, "tileheight": 3})");
    writeScratch("set.tsx",
                 R"(<tileset tilewidth="3" tileheight="3"><tileoffset x="1"/><image source="sheet.png" trans="000000"/>
        <tile id="1" type="door"><animation><frame tileid="0" duration="50"/></animation></tile></tileset>)");
    writeScratch("vase.tx", R"(<template><tileset firstgid="1" source="set.tsj"/><object gid="1"/></template>)");
    return {
        projectFile("tests/fuzz/seeds/tiled.json"),
        tmx("orthogonal", "csv", "", "1,1,1,\n1,0,2,\n1,1,1"),
        tmx("isometric", "base64", "zlib", "eJxjZGBgYETCIMCEJgYAANQACg=="),
        tmx("hexagonal", "base64", "gzip", "H4sIAAAAAAACA2NkYGBgRMIgwIQmBgAn9Z/mJAAAAA=="),
        tmx("oblique", "base64", "zstd", "KLUv/SAkIQEAAQAAAAEAAAABAAAAAQAAAAAAAAACAAAAAQAAAAEAAAABAAAA"),
        "4 3\n1 1 1 1\n1 0 0 12\n1 1 1 1\n\n1;1;1\n1;;1\n1;1;1",
        "# Cellar\r\n 0000\r\n0 N 0\r\n00D00",
        "int map[3][4] = {\n{1,1,1,1},\n{1,0,0,1}, // hall\n{1,1,1,1}};\nfloat posX = 1, posY = 2;",
        "map += \"###\";\nmap += \"#.#\";\nmap += \"###\";",
        R"({"a": [{"worldMap": [[1,1,1,1],[1,0,-1,25],[1,1,1,1]]}], "player": {"x": 1.25, "y": 1.5, "angle": 1.5}})",
        R"({"rows": ["111111", "1NkD01", "111111"], "spawn": [1, 1]})",
        R"({"rows": ["1, 1, 1", "1, 0, 12", "1, 1, 1"], "playerX": 96, "playerY": 96, "tileSize": 64})",
        R"({"map": "####\r\n#..#\r\n####", "solid": [[true,true,true],[true,null,true],[true,false,true]]})",
        R"({"width": 4, "height": 3, "cells": [1,1,1,1,1,0,0,1,1,1,1,1]})",
        R"({"size": [4, 3], "level": {"data": "#####..#####"}})"};
}

void tryInput(const std::string& bytes) {
    if (isXml(bytes) && !staysInside(tiledXmlAsJson(bytes))) return;
    importAndLoad("other.map", bytes);
}

}  // namespace castellan::fuzz
