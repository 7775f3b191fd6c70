#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

// The data files of a game in Wolfenstein 3D's formats, whose every picture and sound is made up from its number.
namespace castellan::made_up {

using Numbers = std::vector<int>;

inline std::string words(const Numbers& numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += {static_cast<char>(number), static_cast<char>(number >> 8)};
    return bytes;
}

inline std::string doubleWord(std::size_t number) {
    return words({static_cast<int>(number & 0xFFFF), static_cast<int>(number >> 16)});
}

/// Both layers of packing, with nothing but literal words.
inline std::string plane(const Numbers& cells) {
    const int size = 2 * static_cast<int>(cells.size());
    return words({size + 2, size}) + words(cells);
}

/// A corridor of these objects, which the player enters from the west. With `lift`, it ends at a switch whose floor
/// has that code.
struct Corridor {
    Numbers objects;
    int lift = 0;
};

inline void addLevels(std::map<std::string, std::string>& files, const std::map<int, Corridor>& slots) {
    std::string& maps = files["GAMEMAPS"] = "TED5v1.0";
    std::string& head = files["MAPHEAD"] = words({0xABCD}) + std::string(400, '\0');
    for (const auto& [slot, corridor] : slots) {
        const int width = static_cast<int>(corridor.objects.size()) + 5;
        Numbers structure(3 * static_cast<std::size_t>(width), 1);
        std::fill_n(structure.begin() + width + 1, width - 2, 108);
        structure[width + 2] = 90;
        if (corridor.lift != 0) structure[2 * width - 2] = corridor.lift;
        if (corridor.lift != 0) structure[2 * width - 1] = 21;
        Numbers objects(structure.size());
        objects[width + 1] = 20;
        std::copy(corridor.objects.begin(), corridor.objects.end(), objects.begin() + width + 3);
        const std::size_t first = maps.size();
        maps += plane(structure) + plane(objects);
        const int length = static_cast<int>(maps.size() - first) / 2;
        head.replace(2 + 4 * slot, 4, doubleWord(maps.size()));
        maps += doubleWord(first) + doubleWord(first + length) + doubleWord(0) + words({length, length, 0, width, 3}) +
                std::string(16, '\0');
    }
}

inline constexpr int kWallPages = 2 * 21 + 8;

/// Wall page N is all colour N. Sprite N is two texels of colour N, at the foot of column 10. Sound 0 is three samples.
inline std::string vswap(int sprites) {
    std::vector<std::string> pages(kWallPages);
    for (int page = 0; page < kWallPages; ++page) pages[page].assign(4096, static_cast<char>(page));
    for (int sprite = 0; sprite < sprites; ++sprite)
        pages.push_back(words({10, 10, 8}) + std::string(2, static_cast<char>(sprite)) +
                        words({2 * 64, 6 - 62, 2 * 62, 0}));
    pages.emplace_back("\x80\xC0\x40");
    pages.push_back(words({0, 3}));
    std::string offsets = words({static_cast<int>(pages.size()), kWallPages, kWallPages + sprites});
    std::string lengths;
    std::string data;
    for (const std::string& page : pages) {
        offsets += doubleWord(6 + 6 * pages.size() + data.size());
        lengths += words({static_cast<int>(page.size())});
        data += page;
    }
    return offsets + lengths + data;
}

/// A Huffman tree under which each byte is its own code.
inline std::string plainDictionary() {
    std::string nodes;
    for (int first = 0, below = -256, count = 128; count >= 1; below = first, first += count, count /= 2) {
        for (int bits = 0; bits < count; ++bits) nodes += words({256 + below + bits, 256 + below + bits + count});
    }
    return nodes + words({0, 0});
}

/// A status bar, whose every fourth column from the second is colour 1, and then faces of colours 0 to 22.
inline void addPictures(std::map<std::string, std::string>& files) {
    std::string sizes = words({320, 40});
    std::vector<std::string> chunks{"", "", "", std::string(12'800, '\0').replace(3200, 3200, 3200, '\1')};
    for (char face = 0; face < 23; ++face) {
        sizes += words({24, 32});
        chunks.emplace_back(768, face);
    }
    chunks.front() = sizes;
    std::string& graph = files["VGAGRAPH"];
    for (const std::string& chunk : chunks) {
        files["VGAHEAD"] += doubleWord(graph.size()).substr(0, 3);
        graph += doubleWord(chunk.size()) + chunk;
    }
    files["VGAHEAD"] += doubleWord(graph.size()).substr(0, 3);
    files["VGADICT"] = plainDictionary();
}

/// Every effect is two 140ths of a second of one note, and every song a tenth of a second of another.
inline void addAudio(std::map<std::string, std::string>& files, int effects, int songs) {
    const std::string effect = doubleWord(2) + words({0, 0x2121, 0x003F, 0xF0F0, 0x0F0F, 0, 0, 0, 0}) + "\x04\x80\x80";
    const std::string song = words({20, 0x2123, 0, 0xF063, 0, 0x0F83, 0, 0x80A0, 0, 0x31B0, 70});
    std::string& audio = files["AUDIOT"];
    for (int chunk = 0; chunk < 3 * effects + songs; ++chunk) {
        files["AUDIOHED"] += doubleWord(audio.size());
        audio += chunk / effects == 1 ? effect : chunk >= 3 * effects ? song : "";
    }
    files["AUDIOHED"] += doubleWord(audio.size());
}

/// By their names, without an extension.
inline std::map<std::string, std::string> game(bool isSpear, const std::map<int, Corridor>& slots) {
    std::map<std::string, std::string> files{{"VSWAP", vswap(isSpear ? 421 : 436)}};
    addLevels(files, slots);
    addPictures(files);
    addAudio(files, isSpear ? 81 : 87, isSpear ? 24 : 27);
    return files;
}

}  // namespace castellan::made_up
