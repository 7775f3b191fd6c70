#include "game/content/campaign.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace castellan::fuzz {

std::vector<std::string> prepare() {
    writeScratch("map-1.json", "[[0]]");
    return {projectFile("tests/game/content/samples/campaign-1.json"),
            "\xEF\xBB\xBF/* a */ [1e3, \"\\u00e9\"] // b\r\n"};
}

void tryInput(const std::string& bytes) {
    if (!staysInside(bytes)) return;
    const Path file = writeScratch("campaign.json", bytes);
    isCampaignFile(file);
    const CampaignReading reading = readCampaign(file);
    checkProblems(reading.problems);
    promise(reading.campaign ? !reading.campaign->levels.empty() : !reading.problems.empty(), "levels or a problem");
}

}  // namespace castellan::fuzz
