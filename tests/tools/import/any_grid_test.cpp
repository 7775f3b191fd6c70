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

TEST_CASE("a grid is found in plain text, however it was typed") {
    const std::string text = GENERATE(
        as<std::string>(), "1 1 1 1\n1 0 0 1\n1 1 1 1", "1111\r\n1001\r\n1111\r\n\r\n", "\xEF\xBB\xBF####\r#  #\r####",
        "1,1,1,1,\n1,0,0,12,\n1,1,1,1\n", "1;1;1;1\n1;;;1\n1;1;1;1\n;;;\n", "1\t1\t1\t1\n1\t\t0\t1\n1\t1\t1\t1",
        " 1  1  1  1\n 1  0  0 12\n 1  1  1  1", "1.0e+00 1.0 1 1\n1 0.0e+00 0 1\n1 1 1 1",
        "1 1000 1 1\n1 0 0 1\n1 1 1 1", "# # # #\n# . . #\n# # # #", "4 3\n1111\n1001\n1111",
        "4 3 64\n1 1 1 1\n1 0 0 1\n1 1 1 1", "# The cellar\n\n  ####  \n\n  #..#\n\n  ####\nDrawn on Monday",
        "\"1\",\"1\",\"1\",\"1\"\n\"1\",\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\",\"1\"",
        "#define W 4\nint worldMap[3][W]=\n{\n  {1,1,1,1},\n  {1,0,0,1}, // the hall\n  {1,1,1,1}\n};",
        "_ = False\nmini_map = [[1, 1, 1, 1],\n  [1, _, _, 1],\n  [1, 1, 1, 1]]",
        "map += L\"####\";\nmap += L\"#..#\";\nmap += L\"####\";",
        "const char map[] = \"0022\"\\\n  \"1  0\"\\\n  \"0000\";",
        "NO ./north.xpm\nF 220,100,0\nC 225,30,0\n\n 111\n1N01\n1111");
    CAPTURE(text);
    const ScratchFolder folder;
    const Level level = levelsOf(importMaps(folder.write("in.txt", text), ""), folder).at(0);
    CHECK(planOf(level) == Strings{"####", "#..#", "####"});
}

TEST_CASE("plain text may hold several grids, and what is no grid is said") {
    const ScratchFolder folder;
    const Import levels = importMaps(folder.write("in.txt", "Level one\n###\n#.#\n###\n\n###\n#.#\n#.#\n###"), "");
    CHECK(levelsOf(levels, folder).at(1).cells.height() == 4);
    CHECK(notes(levels, "no grid in line 1"));
    CHECK_FALSE(notes(levels, "left out"));
    const Path source =
        folder.write("in.c", "int mapW[] = {\n1,1,1,\n1,0,1,\n1,1,1,\n};\nint mapF[] = {\n0,0,0,\n0,2,0,\n0,0,0};");
    checkRefused(source, R"(--layer from "mapW", "mapF")");
    CHECK(planOf(levelsOf(importMaps(source, "mapw"), folder).at(0)).at(1) == "#.#");

    checkRefused(folder.write("in.txt", "Dear all,\nthere is no map here.\nSorry about that.\n"), "no grid");
    checkRefused(folder.write("in.txt", "1,1,1\n1,0.5,1\n1,1,1"), R"(line 2: cell 2 is "0.5")");
    checkRefused(folder.write("in.txt", "1,1,n/a\n1,0,1\n1,0,1\n1,1,1"), R"(line 1: cell 3 is "n/a")");
    checkRefused(folder.write("in.txt", std::string(2000, '#')), "1024");
    checkRefused(folder.write("in.txt", std::string("PK\3\4\0\0", 6)), "not text");
}

TEST_CASE("0 is a wall where it closes the edge and a blank is floor") {
    const ScratchFolder folder;
    const Import import = importMaps(folder.write("in.json", R"({"width": 5, "data": "000000 0 00   002200"})"), "");
    CHECK(planOf(levelsOf(import, folder).at(0)) == Strings{"#####", "#.#.#", "#...#", "#####"});
    CHECK(notes(import, R"("0" was taken for a wall)"));
    CHECK(notes(importMaps(folder.write("in.json", R"(["1111", "10 1", "1111"])"), ""), "both taken for floor"));
}

TEST_CASE("a grid is turned if the start fits only with x and y swapped") {
    const ScratchFolder folder;
    const std::string rows = "[\n[1,1,1,1,1],\n[1,0,0,0,1],\n[1,1,1,1,1]]";
    const Import import =
        importMaps(GENERATE(true, false) ? folder.write("in.json", R"({"start": [1, 3], "map": )" + rows + '}')
                                         : folder.write("in.js", "let map = " + rows + ";\nlet posX = 1, posY = 3;"),
                   "");
    const Level level = levelsOf(import, folder).at(0);
    CHECK(planOf(level) == Strings{"###", "#.#", "#.#", "#.#", "###"});
    CHECK(level.start == centreOf({1, 3}));
    CHECK(notes(import, "stored by columns"));
    CHECK_FALSE(notes(importMaps(folder.write("in.json", R"({"start": [3, 1], "map": )" + rows + '}'), ""), "columns"));
}
