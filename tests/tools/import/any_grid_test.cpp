#include "tests/tools/import/imported.hpp"

using namespace castellan;

TEST_CASE("a grid is found however another program wrote it") {
    const std::string text = GENERATE(
        as<std::string>(), "[[1,1,1,1],[1,0,0,2],[1,1,1,1]]",
        R"({"a": {"b": [{"worldMap": [[1,1,1,1],[1,0,-1,25],[1,1,1,1]]}]}, "textures": ["brick.png", "stone.png", "wood.png"]})",
        R"({"rows": ["####", "#  #", "####"], "colours": ["#000000", "#000011", "#110000"]})",
        R"({"rows": ["XXXX", "X..X", "XXX"]})", R"({"rows": ["1111", "10 1", "1111"]})",
        R"({"rows": ["1, 1, 1, 1", "1, 0, 0, 12", "1, 1, 1, 1"]})", R"({"rows": ["1 1 1 1", "1 0 0 1", "1 1 1 1"]})",
        R"({"map": "####\r\n#..#\r\n####\r\n"})", R"({"width": 4, "height": 3, "cells": [1,1,1,1,1,0,0,1,1,1,1,1]})",
        R"({"map_width": 4, "level": {"data": "#####..#####"}})",
        R"({"size": [4, 3], "grid": "1,1,1,1,1,0,0,1,1,1,1,1"})",
        R"({"solid": [[true,true,true,true],[true,false,null,true],[true,true,true,true]]})",
        R"({"floor": [[1,1,1],[1,1,1],[1,1,1]], "Walls": [[1,1,1,1],[1,0,0,1],[1,1,1,1]]})");
    CAPTURE(text);
    const ScratchFolder folder;
    const Level level = levelsOf(importMaps(folder.write("in.json", text), ""), folder).at(0);
    CHECK(planOf(level) == Strings{"####", "#..#", "####"});
}

TEST_CASE("another program's start is kept, and the rest is reported") {
    const ScratchFolder folder;
    const auto import = [&](const std::string& members) {
        return importMaps(folder.write("in.json", R"({"map": [[1,1,1,1],[1,0,0,1],[1,1,1,1]], )" + members + "}"), "");
    };
    const auto startOf = [&](const std::string& members) { return levelsOf(import(members), folder).at(0).start; };
    CHECK(startOf(R"("player": {"x": 1.25, "y": 1.5})") == Position{Fixed::ratio(5, 4), Fixed::ratio(3, 2)});
    CHECK(startOf(R"("spawn": [1, 1])") == centreOf({1, 1}));
    CHECK(startOf(R"("playerX": 96, "playerY": 96, "tileSize": 64)") == centreOf({1, 1}));
    CHECK(levelsOf(import(R"("start": {"x": 1, "y": 1, "angle": 1.5708})"), folder).at(0).startAngle ==
          angleOf(Face::South));
    CHECK(notes(import(R"("start": [0, 0])"), "not in an open cell"));
    CHECK(notes(import(R"("sprites": [])"), R"(left out "sprites")"));

    const Level lettered =
        levelsOf(importMaps(folder.write("in.json", R"(["111111", "1NkD01", "111111"])"), ""), folder).at(0);
    CHECK(planOf(lettered).at(1) == "#..D.#");
    CHECK(lettered.start == centreOf({1, 1}));
    CHECK(lettered.startAngle == angleOf(Face::North));
}

TEST_CASE("several grids are listed to choose from, unless they are levels") {
    const ScratchFolder folder;
    const Path layers =
        folder.write("layers.json", R"({"low": [[1,1,1],[1,0,1],[1,1,1]], "up": {"high": ["####", "#..#", "####"]}})");
    checkRefused(layers, R"(--layer from "low", "up.high")");
    checkRefused(layers, R"(no grid "middle")", "middle");
    CHECK(levelsOf(importMaps(layers, "high"), folder).at(0).cells.width() == 4);

    const Path levels = folder.write("levels.json", R"({"levels": [{"name": "A", "map": ["###", "#.#", "###"]},
                                                                   {"name": "B", "map": ["###", "#.#", "###"]}]})");
    CHECK(levelsOf(importMaps(levels, ""), folder).at(1).name == "B");
    CHECK(levelsOf(importMaps(levels, "b"), folder).at(0).name == "B");
}

TEST_CASE("what holds no usable grid is refused") {
    const ScratchFolder folder;
    checkRefused(folder.write("a.json", R"({"name": "x"})"), "no grid");
    checkRefused(folder.write("a.json", R"({"width": 4, "map": [1,1,1,1,1,0,0,1,1,1,1]})"), "multiple");
    checkRefused(folder.write("a.json", "[[1,1,1],\n[1,0"), "line 2");
    checkRefused(folder.write("a.json", "[[1,1,1],[1,1,1],[1,1,1]]"), "no open cell");
    checkRefused(folder.write("a.json", R"({"width": 1025, "map": ")" + std::string(3075, '.') + "\"}"), "1024");
    checkRefused(folder.write("a.json", roomWith(R"("format": 1)")), "already");
}
