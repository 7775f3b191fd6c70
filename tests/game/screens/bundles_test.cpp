#include "engine/core/file_system.hpp"
#include "engine/core/zip.hpp"
#include "engine/gfx/image_file.hpp"
#include "game/screens/campaign/campaign_files.hpp"
#include "game/screens/campaign/campaign_playtest.hpp"
#include "game/screens/saves/slots.hpp"
#include "game/screens/title/title.hpp"
#include "tests/game/screens/rig.hpp"
#include "tests/support/catch.hpp"

namespace castellan {
namespace {

/// Two levels, whose walls and whose `w` come through the campaign's include.
std::map<std::string, std::string> cellarsMod(const Rig& rig, const std::string& top = "",
                                              const std::string& more = "") {
    writePng(rig.home / "wall.png", RgbaImage({2, 2}, {rgb(0x804020), kOpaque}));
    return {{top + "campaign.json", R"({"name": "Cellars", "include": ["shared.json"],
                "levels": [{"map": "maps/a.json"}, {"map": "maps/b.json"}]})"},
            {top + "shared.json", R"({"legend": {"w": {"wall": "wall.png"}}})"},
            {top + "wall.png", readFile(rig.home / "wall.png", kMebibyte)},
            {top + "maps/a.json", mapText({"wwww", "w@Xw", "wwww"}, R"("name": "Upper",)" + more)},
            {top + "maps/b.json", mapText({"wwww", "w@Xw", "wwww"}, R"("name": "Lower",)")}};
}

Path campaignsFolder(Rig& rig) {
    const Path folder = rig.context().dataFolder / "campaigns";
    create_directories(folder);
    return folder;
}

}  // namespace

TEST_CASE("the campaigns folder offers zips, folders and lone maps, lists what fails, and hides the parts of others") {
    Rig rig;
    rig.launch(titleScreen);
    const Path folder = campaignsFolder(rig);
    const std::string corridor = mapText({"####", "#@.X", "####"});
    create_directories(folder / "unpacked/inner");
    create_directories(folder / "parts");
    for (const auto& [name, bytes] : std::map<std::string, std::string>{
             {"cellars.zip", zipOf(cellarsMod(rig))},
             {"cut.zip", "PK"},
             {"lone.json", mapText({"####", "#@.X", "####"}, R"("include": "parts/shared.json",)")},
             {"parts/shared.json", "{}"},
             {"loose.json", R"({"levels": [{"map": "its-level.json"}]})"},
             {"its-level.json", corridor},
             {"other.7z", "7z"},
             {"unpacked/inner/campaign.json", R"({"levels": [{"map": "a.json"}]})"},
             {"unpacked/inner/a.json", corridor}}) {
        writeFileAtomically(folder / name, bytes);
    }
    std::map<std::string, bool> loads;
    for (const Path& found : findCampaigns(rig.context().dataFolder)) {
        const CampaignReading reading = readListedCampaign(found);
        CHECK(reading.campaign.has_value() == reading.problems.empty());
        loads[found.filename().string()] = reading.campaign.has_value();
    }
    CHECK(loads == std::map<std::string, bool>{{"campaign.json", true},
                                               {"cellars.zip", true},
                                               {"cut.zip", false},
                                               {"lone.json", true},
                                               {"loose.json", true},
                                               {"other.7z", false},
                                               {"unpacked", true}});
}

TEST_CASE("a save and a demo find their bundle when it has moved, or a newer one has taken its place") {
    Rig rig;
    const Path download = rig.home.write("cellars.zip", zipOf(cellarsMod(rig)));
    rig.launch([&](Context& context) { return startCampaign(context, {{.campaignFile = absolutePath(download)}}); });
    rig.press(Key::F5);
    std::vector<SourceText> demo = rig.playing().world().level->texts;

    const std::string newer = zipOf(cellarsMod(rig, "cellars-2/", R"("par": 5,)"));
    const int fate = GENERATE(0, 1, 2);
    ZipArchive::closeUnused();
    if (fate == 0) rename(download, campaignsFolder(rig) / "renamed.zip");
    if (fate == 1) rig.home.write("cellars.zip", newer);
    if (fate == 2) {
        remove(download);
        writeFileAtomically(campaignsFolder(rig) / "cellars-2.zip", newer);
    }
    CAPTURE(fate);
    rig.launch([](Context& context) { return resumeSave(context, slotFile(context, kQuickSave)); });
    CHECK_FALSE(rig.context().showsNotice());
    rig.takeExit();
    CHECK(rig.playing().world().level->name == "Lower");
    if (fate == 1) return;
    followMovedMap(rig.context().dataFolder, demo);
    CHECK(loadEmbeddedLevel(demo).problems.empty());
}

TEST_CASE("a playtest goes through a campaign's story and levels, saves nothing, and comes back") {
    Rig rig;
    std::map<std::string, std::string> files = cellarsMod(rig);
    files["campaign.json"] = R"({"include": "shared.json", "ending": "Out.",
        "levels": [{"map": "maps/a.json", "picture": "wall.png"}, {"map": "maps/b.json"}]})";
    const Campaign campaign = readCampaign(rig.home.write("cellars.zip", zipOf(files))).campaign.value();
    std::string verdict;
    rig.launch([&](Context& context) {
        return campaignPlaytest(context, campaign, Difficulty::Easy, [&](const std::string& said) { verdict = said; });
    });
    const Path saves = rig.context().dataFolder / "saves";
    rig.wait(1);
    rig.press(Key::Enter);
    for (const char* level : {"Upper", "Lower"}) {
        CHECK(holds(rig.title(), level));
        rig.holdFor(Key::E, 0.1);
        rig.wait(2);
    }
    CHECK(verdict.empty());
    rig.press(Key::Enter);
    CHECK(holds(verdict, "to its end"));
    CHECK_FALSE(statusOf(saves).exists);
}

}  // namespace castellan
