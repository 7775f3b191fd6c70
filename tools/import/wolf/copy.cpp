#include "tools/import/wolf/copy.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "tools/import/wolf/bytes.hpp"
#include "tools/import/wolf/vgagraph.hpp"

namespace castellan {
namespace {

/// The first that is there is taken.
constexpr std::array<std::string_view, 3> kGameExtensions{"WL6", "SOD", "WL1"};
constexpr std::array<std::string_view, 8> kGameFiles{"MAPHEAD", "GAMEMAPS", "VSWAP",    "VGAHEAD",
                                                     "VGADICT", "VGAGRAPH", "AUDIOHED", "AUDIOT"};
constexpr std::size_t kLargestGameFile = 16 * kMebibyte;

constexpr ByEdition kSpriteCount{436, 421};
constexpr ByEdition kEffectCount{87, 81};
constexpr ByEdition kSongCount{27, 24};

/// The files in a folder that have one extension, in any letter case.
class GameFiles {
public:
    GameFiles(const Path& folder, std::string_view extension) : extension_(extension) {
        for (const std::string& name : namesIn(folder)) {
            for (const std::string_view stem : kGameFiles) {
                if (lowerCase(name) == lowerCase(nameOf(stem))) found_.emplace(stem, folder / name);
            }
        }
    }

    std::size_t count() const { return found_.size(); }
    std::string nameOf(std::string_view stem) const { return fmt::format("{}.{}", stem, extension_); }
    const Path& pathOf(std::string_view stem) const { return found_.at(stem); }
    std::string read(std::string_view stem) const { return readFile(pathOf(stem), kLargestGameFile); }

    void requireAll() const {
        std::string missing;
        for (const std::string_view stem : kGameFiles) {
            if (!found_.contains(stem)) missing += (missing.empty() ? "" : ", ") + nameOf(stem);
        }
        if (missing.empty()) return;
        throw InputError(Code::MissingFile, fmt::format("the folder lacks {}; copy the whole game into it", missing));
    }

    /// `stems` are decoded together, so any of them may be the one at fault.
    template <class Decode>
    void blaming(std::initializer_list<std::string_view> stems, Decode decode) const {
        try {
            decode();
        } catch (const InputError& error) {
            if (error.code != Code::BadFile) throw;
            std::string names;
            for (const std::string_view stem : stems) names += (names.empty() ? "" : " or ") + nameOf(stem);
            damaged(fmt::format("{} is damaged, or is not the game's own: {}", names, error.what()));
        }
    }

private:
    std::string_view extension_;
    std::map<std::string_view, Path> found_;
};

GameFiles chooseGame(const Path& folderOrVswap, std::vector<std::string>& notes) {
    const bool isFolder = statusOf(folderOrVswap).isFolder;
    const Path folder = isFolder ? folderOrVswap : Path(absolutePath(folderOrVswap)).parent_path();
    std::vector<GameFiles> games;
    for (const std::string_view extension : kGameExtensions) {
        const bool wanted = isFolder || lowerCase(folderOrVswap.extension().string()) == '.' + lowerCase(extension);
        if (GameFiles files(folder, extension); wanted && files.count() > 0) games.push_back(std::move(files));
    }
    if (games.empty()) {
        throw InputError(Code::MissingFile,
                         "there is no Wolfenstein 3D or Spear of Destiny here; name the folder that "
                         "holds VSWAP.WL1, VSWAP.WL6 or VSWAP.SOD");
    }
    const GameFiles& chosen = *std::ranges::max_element(games, {}, &GameFiles::count);
    chosen.requireAll();
    for (const GameFiles& other : games) {
        if (&other == &chosen || other.count() < kGameFiles.size()) continue;
        notes.push_back(
            fmt::format("the folder has another game too; to import that one, name its {}", other.nameOf("VSWAP")));
    }
    return chosen;
}

/// The program knows each sprite by its number, so those of another version or of a mod would be mixed up.
void checkPages(const Vswap& vswap, Edition edition) {
    if (std::ssize(vswap.sprites) != kSpriteCount[edition]) {
        damaged(fmt::format("it has {} sprites, where {} 1.4 has {}", vswap.sprites.size(), titleOf(edition),
                            kSpriteCount[edition]));
    }
    if (std::count(vswap.walls.end() - kWolfDoorPages, vswap.walls.end(), std::nullopt) > 0) damaged("it lacks a door");
}

}  // namespace

WolfCopy readWolfCopy(const Path& folderOrVswap) {
    WolfCopy copy;
    const GameFiles files = chooseGame(folderOrVswap, copy.notes);
    const Edition edition = copy.edition = editionOf(files.pathOf("VSWAP"));
    for (const std::string_view stem : kGameFiles) copy.files.push_back(files.pathOf(stem));
    files.blaming({"GAMEMAPS", "MAPHEAD"},
                  [&] { copy.levels = decodeWolfLevels(files.read("MAPHEAD"), files.read("GAMEMAPS")); });
    files.blaming({"VSWAP"}, [&] {
        copy.vswap = decodeVswap(files.read("VSWAP"));
        checkPages(copy.vswap, edition);
    });
    files.blaming({"VGAGRAPH", "VGAHEAD", "VGADICT"}, [&] {
        copy.pictures = decodeWolfPictures(files.read("VGAHEAD"), files.read("VGADICT"), files.read("VGAGRAPH"));
    });
    files.blaming({"AUDIOT", "AUDIOHED"}, [&] {
        copy.audiot =
            decodeAudiot(files.read("AUDIOHED"), files.read("AUDIOT"), kEffectCount[edition], kSongCount[edition]);
    });
    return copy;
}

}  // namespace castellan
