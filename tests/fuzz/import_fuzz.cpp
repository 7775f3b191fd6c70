// Tiled's maps, and any JSON that holds a grid.

#include "tests/fuzz/imported.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    writePng(scratchFile("sheet.png"), RgbaImage({7, 7}));
    writeScratch("set.tsj", R"({"image": "sheet.png", "tilewidth": 3, "tileheight": 3})");
    return {
        projectFile("tests/fuzz/seeds/tiled.json"),
        R"({"a": [{"worldMap": [[1,1,1,1],[1,0,-1,25],[1,1,1,1]]}], "player": {"x": 1.25, "y": 1.5, "angle": 1.5}})",
        R"({"rows": ["111111", "1NkD01", "111111"], "spawn": [1, 1]})",
        R"({"rows": ["1, 1, 1", "1, 0, 12", "1, 1, 1"], "playerX": 96, "playerY": 96, "tileSize": 64})",
        R"({"map": "####\r\n#..#\r\n####", "solid": [[true,true,true],[true,null,true],[true,false,true]]})",
        R"({"width": 4, "height": 3, "cells": [1,1,1,1,1,0,0,1,1,1,1,1]})",
        R"({"size": [4, 3], "level": {"data": "#####..#####"}})"};
}

void tryInput(const std::string& bytes) {
    importAndLoad("other.json", bytes);
}

}  // namespace castellan::fuzz
