#include "tools/import/wolf/edition.hpp"

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr int kLevelsPerEpisode = 10;
constexpr int kSpearLevels = 21;

template <std::size_t Count>
struct Episode {
    std::string_view title;
    std::array<ColourIndex, Count> ceilings;
    std::array<int, Count> songs;
    std::array<int, Count> parSeconds;
};

// clang-format off
constexpr std::array<Episode<kLevelsPerEpisode>, 6> kEpisodes{{
    {"Escape from Wolfenstein", {0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0xBF},
     {3, 11, 9, 12, 3, 11, 9, 12, 2, 0}, {90, 120, 120, 210, 180, 180, 150, 150}},
    {"Operation: Eisenfaust", {0x4E, 0x4E, 0x4E, 0x1D, 0x8D, 0x4E, 0x1D, 0x2D, 0x1D, 0x8D},
     {8, 18, 17, 4, 8, 18, 4, 17, 2, 1}, {90, 210, 180, 120, 240, 360, 60, 180}},
    {"Die, Führer, Die!", {0x1D, 0x1D, 0x1D, 0x1D, 0x1D, 0x2D, 0xDD, 0x1D, 0x1D, 0x98},
     {6, 20, 22, 21, 6, 20, 22, 21, 19, 26}, {90, 90, 150, 150, 210, 150, 120, 360}},
    {"A Dark Secret", {0x1D, 0x9D, 0x2D, 0xDD, 0xDD, 0x9D, 0x2D, 0x4D, 0x1D, 0xDD},
     {3, 11, 9, 12, 3, 11, 9, 12, 2, 0}, {120, 120, 90, 60, 270, 210, 120, 270}},
    {"Trail of the Madman", {0x7D, 0x1D, 0x2D, 0x2D, 0xDD, 0xD7, 0x1D, 0x1D, 0x1D, 0x2D},
     {8, 18, 17, 4, 8, 18, 4, 17, 2, 1}, {150, 90, 150, 150, 240, 180, 270, 210}},
    {"Confrontation", {0x1D, 0x1D, 0x1D, 0x1D, 0xDD, 0xDD, 0x7D, 0xDD, 0xDD, 0xDD},
     {6, 20, 22, 21, 6, 20, 22, 21, 19, 15}, {390, 240, 270, 360, 300, 330, 330, 510}}}};

constexpr Episode<kSpearLevels> kSpear{"",
    {0x6F, 0x4F, 0x1D, 0xDE, 0xDF, 0x2E, 0x7F, 0x9E, 0xAE, 0x7F, 0x1D, 0xDE, 0xDF, 0xDE, 0xDF, 0xDE, 0xE1, 0xDC, 0x2E,
     0x1D, 0xDC},
    {4, 0, 2, 22, 15, 1, 5, 9, 10, 15, 8, 3, 12, 11, 13, 15, 21, 15, 18, 0, 17},
    {90, 210, 165, 210, 0, 270, 195, 165, 285, 0, 390, 270, 165, 270, 360, 0, 360}};

/// Red, green and blue as the VGA takes them, from 0 to 63.
constexpr std::array<Rgb, kPaletteSize> kVgaColours{{
    { 0, 0, 0}, { 0, 0,42}, { 0,42, 0}, { 0,42,42}, {42, 0, 0}, {42, 0,42}, {42,21, 0}, {42,42,42},
    {21,21,21}, {21,21,63}, {21,63,21}, {21,63,63}, {63,21,21}, {63,21,63}, {63,63,21}, {63,63,63},
    {59,59,59}, {55,55,55}, {52,52,52}, {48,48,48}, {45,45,45}, {42,42,42}, {38,38,38}, {35,35,35},
    {31,31,31}, {28,28,28}, {25,25,25}, {21,21,21}, {18,18,18}, {14,14,14}, {11,11,11}, { 8, 8, 8},
    {63, 0, 0}, {59, 0, 0}, {56, 0, 0}, {53, 0, 0}, {50, 0, 0}, {47, 0, 0}, {44, 0, 0}, {41, 0, 0},
    {38, 0, 0}, {34, 0, 0}, {31, 0, 0}, {28, 0, 0}, {25, 0, 0}, {22, 0, 0}, {19, 0, 0}, {16, 0, 0},
    {63,54,54}, {63,46,46}, {63,39,39}, {63,31,31}, {63,23,23}, {63,16,16}, {63, 8, 8}, {63, 0, 0},
    {63,42,23}, {63,38,16}, {63,34, 8}, {63,30, 0}, {57,27, 0}, {51,24, 0}, {45,21, 0}, {39,19, 0},
    {63,63,54}, {63,63,46}, {63,63,39}, {63,63,31}, {63,62,23}, {63,61,16}, {63,61, 8}, {63,61, 0},
    {57,54, 0}, {51,49, 0}, {45,43, 0}, {39,39, 0}, {33,33, 0}, {28,27, 0}, {22,21, 0}, {16,16, 0},
    {52,63,23}, {49,63,16}, {45,63, 8}, {40,63, 0}, {36,57, 0}, {32,51, 0}, {29,45, 0}, {24,39, 0},
    {54,63,54}, {47,63,46}, {39,63,39}, {32,63,31}, {24,63,23}, {16,63,16}, { 8,63, 8}, { 0,63, 0},
    { 0,63, 0}, { 0,59, 0}, { 0,56, 0}, { 0,53, 0}, { 1,50, 0}, { 1,47, 0}, { 1,44, 0}, { 1,41, 0},
    { 1,38, 0}, { 1,34, 0}, { 1,31, 0}, { 1,28, 0}, { 1,25, 0}, { 1,22, 0}, { 1,19, 0}, { 1,16, 0},
    {54,63,63}, {46,63,63}, {39,63,63}, {31,63,62}, {23,63,63}, {16,63,63}, { 8,63,63}, { 0,63,63},
    { 0,57,57}, { 0,51,51}, { 0,45,45}, { 0,39,39}, { 0,33,33}, { 0,28,28}, { 0,22,22}, { 0,16,16},
    {23,47,63}, {16,44,63}, { 8,42,63}, { 0,39,63}, { 0,35,57}, { 0,31,51}, { 0,27,45}, { 0,23,39},
    {54,54,63}, {46,47,63}, {39,39,63}, {31,32,63}, {23,24,63}, {16,16,63}, { 8, 9,63}, { 0, 1,63},
    { 0, 0,63}, { 0, 0,59}, { 0, 0,56}, { 0, 0,53}, { 0, 0,50}, { 0, 0,47}, { 0, 0,44}, { 0, 0,41},
    { 0, 0,38}, { 0, 0,34}, { 0, 0,31}, { 0, 0,28}, { 0, 0,25}, { 0, 0,22}, { 0, 0,19}, { 0, 0,16},
    {10,10,10}, {63,56,13}, {63,53, 9}, {63,51, 6}, {63,48, 2}, {63,45, 0}, {45, 8,63}, {42, 0,63},
    {38, 0,57}, {32, 0,51}, {29, 0,45}, {24, 0,39}, {20, 0,33}, {17, 0,28}, {13, 0,22}, {10, 0,16},
    {63,54,63}, {63,46,63}, {63,39,63}, {63,31,63}, {63,23,63}, {63,16,63}, {63, 8,63}, {63, 0,63},
    {56, 0,57}, {50, 0,51}, {45, 0,45}, {39, 0,39}, {33, 0,33}, {27, 0,28}, {22, 0,22}, {16, 0,16},
    {63,58,55}, {63,56,52}, {63,54,49}, {63,53,47}, {63,51,44}, {63,49,41}, {63,47,39}, {63,46,36},
    {63,44,32}, {63,41,28}, {63,39,24}, {60,37,23}, {58,35,22}, {55,34,21}, {52,32,20}, {50,31,19},
    {47,30,18}, {45,28,17}, {42,26,16}, {40,25,15}, {39,24,14}, {36,23,13}, {34,22,12}, {32,20,11},
    {29,19,10}, {27,18, 9}, {23,16, 8}, {21,15, 7}, {18,14, 6}, {16,12, 6}, {14,11, 5}, {10, 8, 3},
    {24, 0,25}, { 0,25,25}, { 0,24,24}, { 0, 0, 7}, { 0, 0,11}, {12, 9, 4}, {18, 0,18}, {20, 0,20},
    { 0, 0,13}, { 7, 7, 7}, {19,19,19}, {23,23,23}, {16,16,16}, {12,12,12}, {13,13,13}, {54,61,61},
    {46,58,58}, {39,55,55}, {29,50,50}, {18,48,48}, { 8,45,45}, { 8,44,44}, { 0,41,41}, { 0,38,38},
    { 0,35,35}, { 0,33,33}, { 0,31,31}, { 0,30,30}, { 0,29,29}, { 0,28,28}, { 0,27,27}, {38, 0,34},
}};
// clang-format on

template <std::size_t Count>
WolfSlot slotIn(const Episode<Count>& episode, int level) {
    return {episode.ceilings[level], episode.songs[level], episode.parSeconds[level]};
}

}  // namespace

Edition editionOf(const Path& file) {
    // The game, its demonstration, and its three missions.
    constexpr std::array<std::string_view, 5> kOfSpear{".sod", ".sdm", ".sd1", ".sd2", ".sd3"};
    const bool isSpear = std::ranges::count(kOfSpear, lowerCase(file.extension().string())) > 0;
    return isSpear ? Edition::Spear : Edition::Wolfenstein;
}

std::string_view titleOf(Edition edition) {
    return edition == Edition::Spear ? "Spear of Destiny" : "Wolfenstein 3D";
}

Palette wolfPalette(Edition edition) {
    Palette palette{kVgaColours};
    if (edition == Edition::Spear) {
        palette.colours[166] = {0, 14, 0};
        palette.colours[167] = {0, 10, 0};
    }
    const auto widened = [](int level) { return static_cast<std::uint8_t>(level * 255 / 63); };
    for (Rgb& colour : palette.colours) colour = {widened(colour.r), widened(colour.g), widened(colour.b)};
    return palette;
}

WolfSlot wolfSlot(Edition edition, int slot) {
    if (edition == Edition::Spear) {
        WolfSlot facts = slotIn(kSpear, slot % kSpearLevels);
        facts.beginsEpisode = slot == 0;
        facts.isSecret = slot == 18 || slot == 19;
        if (slot == 3 || slot == 11) facts.secretSlot = slot == 3 ? 18 : 19;
        return facts;
    }
    const std::size_t episode = slot / kLevelsPerEpisode;
    const int level = slot % kLevelsPerEpisode;
    WolfSlot facts = slotIn(kEpisodes[episode % kEpisodes.size()], level);
    facts.beginsEpisode = level == 0;
    if (level == 0 && episode < kEpisodes.size()) facts.episode = kEpisodes[episode].title;
    facts.isSecret = level == kLevelsPerEpisode - 1;
    if (!facts.isSecret) facts.secretSlot = slot - level + kLevelsPerEpisode - 1;
    return facts;
}

}  // namespace castellan
