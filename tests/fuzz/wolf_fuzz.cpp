// The input is a GAMEMAPS file with one level, whose header comes first.

#include "tests/fuzz/imported.hpp"
#include "tests/tools/import/made_up_game.hpp"

namespace castellan::fuzz {
namespace {

constexpr int kRunTag = 0xABCD;

using made_up::words;

/// Of 9 x 3 cells; `count` is how many words the runs take once their copies are undone.
std::string plane(int count, const std::string& runs) {
    return words({2 * count + 2, 2 * 27}) + runs;
}

}  // namespace

std::vector<std::string> prepare() {
    writeScratch("MAPHEAD.WL6", words({kRunTag, 8}) + std::string(398, '\0'));
    const std::string nearCopy = "\x03\xA7\x01";
    const std::string farCopy("\x02\xA8\x0D\x00", 4);
    const std::string structure = plane(21, words({kRunTag, 9, 1, 21, 107, 90, 108, 92, 106, 108, 108, 21, 1}) +
                                                nearCopy + farCopy + words({1, 12, 1}));
    const std::string objects = plane(15, words({kRunTag, 10, 0, 22, 0, 43, 0, 153, 91, 213, 0, 98, kRunTag, 8, 0}));
    const int first = static_cast<int>(structure.size());
    return {"TED5v1.0" + words({46, 0, 46 + first, 0, 0, 0, first, static_cast<int>(objects.size()), 0, 9, 3}) +
            std::string("Keep").append(12, '\0') + structure + objects};
}

void tryInput(const std::string& bytes) {
    importAndLoad("GAMEMAPS.WL6", bytes);
}

}  // namespace castellan::fuzz
