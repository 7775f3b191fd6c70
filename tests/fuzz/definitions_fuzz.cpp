// A save or demo brings its own copy of each built-in file, so the input takes the place of one of those.

#include "tests/fuzz/brief_level.hpp"
#include "tests/fuzz/exercise.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    std::vector<std::string> seeds;
    for (const SourceText& source : briefTexts("{}")) {
        if (source.text == "{}") continue;
        // Each seed names, under a key that readers ignore, the file that it stands for.
        seeds.push_back(R"({"$schema":)" + jsonString(source.path) + ',' + source.text.substr(1));
    }
    return seeds;
}

void tryInput(const std::string& bytes) {
    static const std::string kRoom = projectFile("tests/fuzz/seeds/room.json");
    if (!staysInside(bytes)) return;
    std::vector<SourceText> texts = briefTexts(kRoom);
    for (SourceText& source : texts) {
        if (bytes.find(jsonString(source.path)) != std::string::npos) source.text = bytes;
    }
    if (!isSampled(bytes)) return playBriefly(readEmbeddedMap(std::move(texts)));
    exercise(loadEmbeddedLevel(std::move(texts), arena().assets.get()));
}

}  // namespace castellan::fuzz
