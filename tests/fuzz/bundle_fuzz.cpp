// The input is a zip or, since a changed byte seldom leaves one whole, lines that are each a name in one.

#include "engine/core/file_system.hpp"
#include "engine/core/zip.hpp"
#include "game/content/campaign.hpp"
#include "game/content/map_reader.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <sstream>

namespace castellan::fuzz {
namespace {

constexpr std::string_view kPrivate = "This lies outside the zip.";

std::string zipWithNames(const std::string& lines) {
    std::map<std::string, std::string> files{{"campaign.json", R"({"levels": [{"map": "map.json"}]})"},
                                             {"map.json", R"({"floor": "art/a.png", "grid": ["@X"]})"}};
    std::istringstream names(lines.substr(0, lines.find('\0')));
    for (std::string name; files.size() < 20 && std::getline(names, name);) {
        if (!name.empty() && name.size() < 2000) files.emplace(name, "text");
    }
    return zipOf(files);
}

void expectInside(const Path& file) {
    try {
        promise(readFile(file, kMebibyte) != kPrivate, "no path leads out of a zip");
    } catch (const InputError&) {
        return;
    }
}

}  // namespace

std::vector<std::string> prepare() {
    writeScratch("private.txt", kPrivate);
    const std::string names = "art/a.png\n../private.txt\nart\\..\\..\\private.txt\n/private.txt\n__MACOSX/._a\nart/";
    return {names, zipWithNames(names)};
}

void tryInput(const std::string& bytes) {
    // Two may be written within one tick of the file system's clock, at one size.
    static int turn = 0;
    const Path zip = writeScratch("mod.zip", bytes.starts_with("PK") ? bytes : zipWithNames(bytes));
    last_write_time(zip, std::filesystem::file_time_type(std::chrono::seconds(++turn)));

    const CampaignReading reading = readCampaign(zip);
    checkProblems(reading.problems);
    promise(reading.campaign || !reading.problems.empty(), "a campaign or a problem");
    if (reading.campaign) checkProblems(readMap(reading.campaign->levels.front().map.path).problems);
    for (const std::string& name : namesIn(zip)) promise(statusOf(zip / name).exists, "what is listed is there");
    std::istringstream paths(bytes.substr(0, 1000));
    for (std::string path; std::getline(paths, path);) {
        expectInside(FileFinder().find(zip, withForwardSlashes(path)));
        expectInside(companionFile(zip / "art/sheet.json", path));
    }
}

}  // namespace castellan::fuzz
