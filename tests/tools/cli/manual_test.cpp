#include <regex>
#include <sstream>

#include "tests/support/catch.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/plain_text.hpp"

using namespace castellan;

namespace {

Path checkout() {
    return SOURCE_FOLDER;
}

/// The README too.
std::vector<std::string> linesOfTheManual() {
    std::string text = readFile(checkout() / "README.md", kMebibyte);
    for (const Path& page : std::filesystem::directory_iterator(checkout() / "docs")) {
        if (page.extension() == ".md") text += readFile(page, kMebibyte);
    }
    std::vector<std::string> lines;
    forEachLine(text, [&](std::string_view line) { lines.emplace_back(line); });
    return lines;
}

/// The arguments of each call that is spelt out in full, in a block or between backticks.
std::vector<std::vector<std::string>> callsInTheManual() {
    const std::regex call(R"((?:^|`|\$ |or: )(?:castellan|build/bin/castellan|tools/play\.sh) ([^`#|>]+))");
    const std::regex placeholder(R"(\[|\b[A-Z]+\b)");
    std::vector<std::vector<std::string>> calls;
    for (const std::string& line : linesOfTheManual()) {
        if (!mentions(line, "castellan ") && !mentions(line, "play.sh ")) continue;
        for (std::sregex_iterator found(line.begin(), line.end(), call); found != std::sregex_iterator(); ++found) {
            std::istringstream text(found->str(1));
            const std::vector<std::string> words{std::istream_iterator<std::string>(text), {}};
            if (words.size() > 1 && !std::regex_search(found->str(1), placeholder)) calls.push_back(words);
        }
    }
    return calls;
}

}  // namespace

TEST_CASE("every call in the manual is understood, and the built-in files that it names exist") {
    const std::vector<std::vector<std::string>> calls = callsInTheManual();
    CHECK(calls.size() >= 20);
    const ScratchFolder empty;
    for (std::vector<std::string> words : calls) {
        CAPTURE(words);
        for (const std::string& word : words) {
            if (word.starts_with("maps/") && !mentions(word, "*")) CHECK(exists(checkout() / word));
        }
#ifdef _WIN32
        // It needs no input, and here the display cannot be taken from it.
        if (words[0] == "edit") continue;
#endif
        // Without its input, a command stops before it has done or written anything.
        if (!words[0].starts_with('-') && !words[1].starts_with('-')) words[1] = empty / "absent";
        CHECK(runCastellan(words).status != kBadCall);
    }
}

TEST_CASE("every map in the manual passes check without a warning, and the bot finishes it on hard") {
    const auto [pageName, examples] =
        GENERATE(table<std::string, int>({{"maps.md", 5}, {"mods.md", 3}, {"modding.md", 3}, {"signals.md", 7}}));
    const std::string page = readFile(checkout() / "docs" / pageName, kMebibyte);
    const std::string fence = "```json\n";
    const ScratchFolder folder;
    int checked = 0;
    for (std::size_t at = page.find(fence); at != std::string::npos; at = page.find(fence, at)) {
        at += fence.size();
        const std::string example = page.substr(at, page.find("```", at) - at);
        // An example that a later one names begins with its name in a comment.
        const std::string name = example.starts_with("// ") ? example.substr(3, example.find('\n') - 3) : "map.json";
        const Path file = folder.write(name, example);
        if (!mentions(example, "\"grid\"") && !mentions(example, "\"levels\"")) continue;
        const Finished outcome = runCastellan({"check", file.string()});
        CAPTURE(example);
        CHECK(outcome.status == 0);
        CAPTURE(outcome.err);
        CHECK(outcome.err.empty());
        CHECK(runCastellan({"solve", file.string(), "--difficulty", "hard"}).status == 0);
        ++checked;
    }
    CHECK(checked >= examples);
}
