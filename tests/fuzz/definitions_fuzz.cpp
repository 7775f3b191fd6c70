// A save or demo brings its own copy of each built-in file, so the input takes the place of one of those.

#include "tests/fuzz/exercise.hpp"

namespace castellan::fuzz {
namespace {

/// Each seed names, under a key that readers ignore, the file that it stands for.
constexpr std::string_view kMark = "$schema";

}  // namespace

std::vector<std::string> prepare() {
    std::vector<std::string> seeds;
    for (const SourceText& source : arena().level->texts) {
        if (!source.path.starts_with("data/")) continue;
        const std::string mark = jsonString(kMark) + ':' + jsonString(source.path) + ',';
        seeds.push_back(std::string(source.text).insert(source.text.find('{') + 1, mark));
    }
    return seeds;
}

void tryInput(const std::string& bytes) {
    if (!staysInside(bytes)) return;
    std::vector<SourceText> texts = arena().level->texts;
    for (SourceText& source : texts) {
        if (bytes.find(jsonString(source.path)) != std::string::npos) source.text = bytes;
    }
    exercise(loadEmbeddedLevel(std::move(texts), arena().assets.get()));
}

}  // namespace castellan::fuzz
