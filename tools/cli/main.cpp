#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "game/content/map_keys.hpp"
#include "tools/cli/arguments.hpp"

namespace castellan {
namespace {

using Text = const std::string&;

constexpr int kMostThreads = 1024;

/// Adds an option whose text `take` turns into a value, throwing InputError if it cannot.
void addValue(CLI::App& command, Text name, Text valueName, Text help, const std::function<void(Text)>& take) {
    const auto takeOrRefuse = [name, take](Text text) {
        try {
            take(text);
        } catch (const InputError& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    command.add_option_function<std::string>(name, takeOrRefuse, help)->type_name(valueName);
}

void addChoice(CLI::App& command, Text name, const std::vector<std::string>& choices, Text help,
               const std::function<void(int)>& take) {
    const std::string listed = CLI::detail::join(choices, "|");
    addValue(command, name, listed, help, [=](Text text) {
        const auto found = std::find(choices.begin(), choices.end(), lowerCase(text));
        if (found == choices.end()) {
            throw InputError(Code::BadValue,
                             fmt::format("expected {}, not \"{}\"{}", listed, text, didYouMean(text, choices)));
        }
        take(static_cast<int>(found - choices.begin()));
    });
}

void addDrawFlags(CLI::App& command, Overrides& draw) {
    addChoice(command, "--renderer", {kRendererModeNames.begin(), kRendererModeNames.end()}, "Default float",
              [&](int index) { draw.renderer = static_cast<RendererMode>(index); });
    command.add_flag("--plain", draw.plain, "Draw with the textbook renderer, which is slow");
    addValue(command, "--size", "WxH", "Default 640x480 without a window",
             [&](Text text) { draw.size = parseSize(text); });
    addValue(command, "--fov", "DEGREES", "Horizontal field of view; default 72 at 4:3", [&](Text text) {
        draw.fov = Angle::fromDegrees(parseNumber(text, kNarrowestFovDegrees, kWidestFovDegrees));
    });
    addChoice(command, "--simd", {"auto", "off"}, "Vector kernels, or their scalar twins",
              [&](int index) { draw.simd = index == 0; });
    addValue(command, "--threads", "N", "Threads that draw",
             [&](Text text) { draw.threads = parseCount(text, kMostThreads); });
}

void addDifficulty(CLI::App& command, std::optional<Difficulty>& difficulty) {
    addChoice(command, "--difficulty", {kDifficultyNames.begin(), kDifficultyNames.end()}, "Default medium",
              [&](int index) { difficulty = static_cast<Difficulty>(index); });
}

CLI::Option* addFile(CLI::App& command, Text name, std::string& file, Text help) {
    return command.add_option(name, file, help)->type_name("FILE");
}

/// A file, or a list of files, that the command cannot do without.
template <class Files>
void addInput(CLI::App& command, Text name, Files& files, Text help) {
    command.add_option(name, files, help)->type_name("")->required();
}

void addJson(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print only JSON, one object a line");
}

void addForce(CLI::App& command, bool& force) {
    command.add_flag("--force", force, "Replace whatever file is in the way");
}

template <class Flags>
struct Subcommand {
    CLI::App& parser;
    Flags& flags;
};

/// The command line, and the command that it chose.
struct Call {
    CLI::App app{"Castellan: a raycast shooter, and the kit for making its levels.\nWith no command, starts the game.",
                 "castellan"};
    PlayFlags title;
    std::function<int()> run = [this] { return runPlay(title); };

    template <class Flags>
    Subcommand<Flags> add(Text name, Text help, Text example, int (*command)(const Flags&)) {
        const auto flags = std::make_shared<Flags>();
        CLI::App& parser = *app.add_subcommand(name, help)->group("Commands");
        parser.footer(fmt::format("Example:\n  castellan {} {}", name, example));
        parser.callback([=, this] { run = [=] { return command(*flags); }; });
        return {parser, *flags};
    }
};

void addPlay(Call& call) {
    const auto play = call.add("play", "Play a level or a campaign", "my-level.json --difficulty hard", runPlay);
    addInput(play.parser, "MAP", play.flags.map, "A map, a campaign or a bundle");
    addFile(play.parser, "--record", play.flags.record, "Write a demo when the level ends");
    addForce(play.parser, play.flags.force);
    addDifficulty(play.parser, play.flags.difficulty);
    addDrawFlags(play.parser, play.flags.draw);
}

void addEdit(Call& call) {
    const auto edit = call.add("edit", "Open a map in the editor", "my-level.json", runEdit);
    addInput(edit.parser, "MAP", edit.flags.map, "A map or a campaign; a file that does not exist starts a new map");
    addDrawFlags(edit.parser, edit.flags.draw);
}

void addCheck(Call& call) {
    const auto check = call.add("check", "Find a map's problems", "my-level.json --picture plan.png", runCheck);
    addInput(check.parser, "MAP", check.flags.maps, "Maps, campaigns or bundles");
    addFile(check.parser, "--picture", check.flags.picture, "Draw the level from above, with its route and problems");
    addForce(check.parser, check.flags.force);
    addJson(check.parser, check.flags.json);
}

void addSolve(Call& call) {
    const auto solve = call.add("solve", "Have a bot play a level", "my-level.json --record run.demo", runSolve);
    addInput(solve.parser, "MAP", solve.flags.map, "A map, a campaign or a bundle");
    addFile(solve.parser, "--record", solve.flags.record, "Write the bot's demo");
    addForce(solve.parser, solve.flags.force);
    addDifficulty(solve.parser, solve.flags.difficulty);
    addJson(solve.parser, solve.flags.json);
}

void addReplay(Call& call) {
    const auto replay = call.add("replay", "Run a demo", "run.demo --watch", runReplay);
    addInput(replay.parser, "DEMO", replay.flags.demo, "With --renderer or --plain, every tick is drawn and timed");
    replay.parser.add_flag("--watch", replay.flags.watch, "Show it in a window");
    addJson(replay.parser, replay.flags.json);
    addDrawFlags(replay.parser, replay.flags.draw);
}

void addRender(Call& call) {
    const auto render =
        call.add("render", "Draw one frame to a PNG", "my-level.json --out view.png --pose 3.5,9.5,90", runRender);
    addInput(render.parser, "MAP", render.flags.map, "A map");
    addFile(render.parser, "--out", render.flags.out, "The PNG to write")->required();
    addForce(render.parser, render.flags.force);
    addValue(render.parser, "--pose", "X,Y,DEGREES[,PITCH]", "Default the start",
             [&pose = render.flags.pose](Text text) { pose = parsePose(text); });
    addValue(render.parser, "--time", "SECONDS", "Moves animations and spins",
             [&seconds = render.flags.seconds](Text text) { seconds = parseNumber(text, 0, 1e9); });
    addDrawFlags(render.parser, render.flags.draw);
}

void addBench(Call& call) {
    const auto bench = call.add("bench", "Time the renderers", "my-level.json --size 1920x1080", runBench);
    addInput(bench.parser, "MAP", bench.flags.map, "A map");
    addFile(bench.parser, "--poses", bench.flags.poses,
            "A line \"x y degrees [pitch]\" a pose; default 200 spread over the map");
    addJson(bench.parser, bench.flags.json);
    addDrawFlags(bench.parser, bench.flags.draw);
}

void addImport(Call& call) {
    const auto convert = call.add("import", "Convert another program's maps", "GAMEMAPS.WL1 --out levels", runImport);
    addInput(convert.parser, "FILE", convert.flags.file,
             "Wolfenstein 3D's folder or GAMEMAPS.*, a Tiled map, or a grid");
    convert.parser.add_option("--out", convert.flags.out, "The folder for 01.json, 02.json, ...")
        ->type_name("DIR")
        ->required();
    convert.parser.add_option("--layer", convert.flags.layer, "Which grid holds the walls")->type_name("NAME");
    addForce(convert.parser, convert.flags.force);
}

void addBundle(Call& call) {
    const auto bundle = call.add("bundle", "Check a mod, and zip it with every file that it uses",
                                 "campaign.json --out my-mod.zip", runBundle);
    addInput(bundle.parser, "FILE", bundle.flags.file, "A map, a campaign or a bundle");
    addFile(bundle.parser, "--out", bundle.flags.out, "The zip to write")->required();
    addForce(bundle.parser, bundle.flags.force);
}

void addPack(Call& call) {
    const auto pack =
        call.add("pack", "Pack frames into an atlas and its sheet", "frames/*.png --out fire.json", runPack);
    addInput(pack.parser, "IMAGE", pack.flags.images,
             "Frames of any sizes, or folders of them; walk-1.png or walk/1.png gets the tag \"walk\"");
    addFile(pack.parser, "--out", pack.flags.out, "The sheet; its PNG goes beside it")->required();
    addForce(pack.parser, pack.flags.force);
    addValue(pack.parser, "--seconds", "SECONDS", "Of each frame; default 0.05",
             [&seconds = pack.flags.secondsPerFrame](Text text) { seconds = parseNumber(text, 0.001, 3600); });
}

void addList(Call& call) {
    const auto list = call.add("list", "Name the built-in textures, things, meshes and sounds", "--json", runList);
    addJson(list.parser, list.flags.json);
}

/// The first word that the parser could not place, with the command or flag that it may have meant.
std::optional<std::string> describeStrayWord(const CLI::App& app) {
    const std::vector<std::string> strays = app.remaining(true);
    if (strays.empty()) return std::nullopt;
    const CLI::App& parser = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    std::vector<std::string> names;
    for (const CLI::App* command : parser.get_subcommands({})) names.push_back(command->get_name());
    for (const CLI::Option* option : parser.get_options()) {
        if (option->nonpositional()) names.push_back(option->get_name());
    }
    const std::string word = strays.front().substr(0, strays.front().find('='));
    return fmt::format("\"{}\" is not expected here{}", word, hintForStrayWord(word, names));
}

int complain(std::string_view message, int status) {
    fmt::print(stderr, "castellan: {}\n", printable(message));
    return status;
}

int runCommandLine(int argc, char** argv) {
    Call call;
    call.app.set_version_flag("--version", "castellan " CASTELLAN_VERSION);
    call.app.require_subcommand(0, 1);
    addDrawFlags(call.app, call.title.draw);
    for (const auto add :
         {addPlay, addEdit, addCheck, addSolve, addReplay, addRender, addBench, addImport, addBundle, addPack, addList})
        add(call);
    call.app.footer(
        "Examples:\n  castellan edit my-level.json\n  castellan check my-level.json\n"
        "  castellan play my-level.json --renderer split\n  castellan render --help");
    try {
        call.app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return call.app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        const std::string fault = describeStrayWord(call.app).value_or(error.what());
        const std::vector<CLI::App*> chosen = call.app.get_subcommands();
        const std::string command = chosen.empty() ? "" : chosen.front()->get_name() + ' ';
        return complain(fmt::format("{} (see castellan {}--help)", fault, command), kBadCall);
    }
    if (!call.app.get_subcommands().empty() && !call.app.parse_order().empty()) {
        const std::string flag = call.app.parse_order().front()->get_name();
        return complain(fmt::format("put {} after the command", flag), kBadCall);
    }
    return call.run();
}

}  // namespace
}  // namespace castellan

int main(int argc, char** argv) {
    castellan::prepareStandardStreams();
    try {
        return castellan::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        return castellan::complain(error.what(), castellan::kBadInput);
    }
}
