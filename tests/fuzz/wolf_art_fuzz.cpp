// The input is one of a game's data files, after a byte that says which. The others stay whole.

#include "tests/fuzz/fuzz.hpp"
#include "tests/tools/import/made_up_game.hpp"
#include "tools/import/wolf/audiot.hpp"
#include "tools/import/wolf/vgagraph.hpp"
#include "tools/import/wolf/vswap.hpp"

namespace castellan::fuzz {
namespace {

constexpr int kEffects = 2;
constexpr int kSongs = 2;

/// Few pages and chunks, so that a change is likely to meet one that matters.
const std::map<std::string, std::string>& wholeFiles() {
    static const auto kFiles = [] {
        std::map<std::string, std::string> files{{"VSWAP", made_up::vswap(3)}};
        // Its walls are all one page.
        std::string& vswap = files["VSWAP"];
        const std::size_t pages = made_up::kWallPages + 5;
        const std::size_t spare = std::size_t{4096} * (made_up::kWallPages - 1);
        for (std::size_t page = 1; page < pages; ++page) {
            const auto byte = [&](std::size_t at) {
                return std::size_t{static_cast<std::uint8_t>(vswap[6 + 4 * page + at])};
            };
            const std::size_t offset = byte(0) | byte(1) << 8 | byte(2) << 16;
            vswap.replace(6 + 4 * page, 4,
                          made_up::doubleWord(page < made_up::kWallPages ? 6 + 6 * pages : offset - spare));
        }
        vswap.erase(6 + 6 * pages, spare);
        made_up::addPictures(files);
        made_up::addAudio(files, kEffects, kSongs);
        return files;
    }();
    return kFiles;
}

}  // namespace

std::vector<std::string> prepare() {
    std::vector<std::string> seeds;
    for (const auto& [name, bytes] : wholeFiles()) seeds.push_back(static_cast<char>(seeds.size()) + bytes);
    promise(decodeVswap(wholeFiles().at("VSWAP")).sprites.size() == 3, "the seed is whole");
    return seeds;
}

void tryInput(const std::string& bytes) {
    if (bytes.empty()) return;
    std::map<std::string, std::string> files = wholeFiles();
    const auto changed = std::next(files.begin(), static_cast<std::uint8_t>(bytes.front()) % std::ssize(files));
    changed->second = bytes.substr(1);
    if (changed->first == "VSWAP") {
        for (const std::optional<IndexedImage>& sprite : decodeVswap(files["VSWAP"]).sprites)
            promise(!sprite || sprite->size() == kWolfPageSize, "a sprite is the size of a page");
    } else if (changed->first.starts_with("VGA")) {
        decodeWolfPictures(files["VGAHEAD"], files["VGADICT"], files["VGAGRAPH"]);
    } else {
        const Audiot audiot = decodeAudiot(files["AUDIOHED"], files["AUDIOT"], kEffects, kSongs);
        for (const AdLibScore& score : {audiot.effects.front(), audiot.songs.front()}) {
            if (ticksOf(score) <= kAdLibTicksPerSecond && isSampled(bytes)) playAdLib(score, 1);
        }
    }
}

}  // namespace castellan::fuzz
