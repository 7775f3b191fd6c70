#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"
#include "tools/cli/flag_values.hpp"

namespace castellan {
namespace {

using Text = const std::string&;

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

void addDrawFlags(CLI::App& command, DrawFlags& draw) {
    addChoice(command, "--renderer", {kRendererModeNames.begin(), kRendererModeNames.end()}, "Default float",
              [&](int index) { draw.renderer = static_cast<RendererMode>(index); });
    addValue(command, "--size", "WxH", "Default 640x480 without a window",
             [&](Text text) { draw.size = parseSize(text); });
    addValue(command, "--fov", "DEGREES", "Horizontal field of view; default 72 at 4:3", [&](Text text) {
        draw.fov = Angle::fromDegrees(parseNumber(text, kNarrowestFovDegrees, kWidestFovDegrees));
    });
    addChoice(command, "--simd", {"auto", "off"}, "Vector kernels, or their scalar twins",
              [&](int index) { draw.simd = index == 0; });
    command.add_option("--threads", draw.threads, "Threads that draw")->type_name("N")->check(CLI::Range(1, 1024));
}

void addDifficulty(CLI::App& command, std::optional<Difficulty>& difficulty) {
    addChoice(command, "--difficulty", {"easy", "medium", "hard"}, "Default medium",
              [&](int index) { difficulty = static_cast<Difficulty>(index); });
}

CLI::Option* addFile(CLI::App& command, Text name, std::string& file, Text help) {
    return command.add_option(name, file, help)->type_name("FILE");
}

void addJson(CLI::App& command, bool& json) {
    command.add_flag("--json", json, "Print only JSON, one object a line");
}

/// The command line, and the command that it chose.
struct Call {
    CLI::App app{"Castellan: a raycast shooter, and the kit for making its levels.\nWith no command, starts the game.",
                 "castellan"};
    PlayFlags title;
    std::function<int()> run = [this] { return runPlay(title); };

    template <class Flags>
    std::pair<CLI::App&, Flags&> add(Text name, Text help, Text example, int (*command)(const Flags&)) {
        const auto flags = std::make_shared<Flags>();
        CLI::App& parser = *app.add_subcommand(name, help)->group("Commands");
        parser.footer(fmt::format("Example:\n  castellan {} {}", name, example));
        parser.callback([=, this] { run = [=] { return command(*flags); }; });
        return {parser, *flags};
    }
};

void addWindowCommands(Call& call) {
    const auto play = call.add("play", "Play a level or a campaign", "maps/examples/first.json", runPlay);
    addFile(play.first, "MAP", play.second.map, "A map or a campaign")->required();
    addFile(play.first, "--record", play.second.record, "Write a demo when the level ends");
    addDifficulty(play.first, play.second.difficulty);
    addDrawFlags(play.first, play.second.draw);

    const auto edit = call.add("edit", "Open a map in the editor", "my-level.json", runEdit);
    addFile(edit.first, "MAP", edit.second.map, "A file that does not exist starts a new map")->required();
    addDrawFlags(edit.first, edit.second.draw);
}

void addDrawingCommands(Call& call) {
    const auto render =
        call.add("render", "Draw one frame to a PNG", "map.json --out view.png --pose 2.5,3.5,90", runRender);
    RenderFlags& flags = render.second;
    addFile(render.first, "MAP", flags.map, "A map")->required();
    addFile(render.first, "--out", flags.out, "The PNG to write")->required();
    addValue(render.first, "--pose", "X,Y,DEGREES", "Default the start",
             [&](Text text) { flags.pose = parsePose(text); });
    addValue(render.first, "--time", "SECONDS", "Moves animations and spins",
             [&](Text text) { flags.seconds = parseNumber(text, 0, 1e9); });
    addDrawFlags(render.first, flags.draw);

    const auto bench = call.add("bench", "Time the renderers", "map.json --size 1920x1080", runBench);
    addFile(bench.first, "MAP", bench.second.map, "A map")->required();
    addFile(bench.first, "--poses", bench.second.poses,
            "A line \"x y degrees\" a pose; default 200 spread over the map");
    addJson(bench.first, bench.second.json);
    addDrawFlags(bench.first, bench.second.draw);

    const auto replay = call.add("replay", "Run a demo", "run.demo --watch", runReplay);
    addFile(replay.first, "DEMO", replay.second.demo, "With --renderer, every tick is drawn and timed")->required();
    replay.first.add_flag("--watch", replay.second.watch, "Show it in a window");
    addJson(replay.first, replay.second.json);
    addDrawFlags(replay.first, replay.second.draw);
}

void addMapCommands(Call& call) {
    const auto check = call.add("check", "Find a map's problems", "map.json --picture plan.png", runCheck);
    check.first.add_option("MAP", check.second.maps, "Maps or campaigns")->type_name("FILE")->required();
    addFile(check.first, "--picture", check.second.picture, "Draw the level from above, with its route and problems");
    addJson(check.first, check.second.json);

    const auto solve = call.add("solve", "Have a bot play a level", "map.json --difficulty hard", runSolve);
    addFile(solve.first, "MAP", solve.second.map, "A map or a campaign")->required();
    addFile(solve.first, "--record", solve.second.record, "Write the bot's demo");
    addDifficulty(solve.first, solve.second.difficulty);
    addJson(solve.first, solve.second.json);

    const auto convert = call.add("import", "Convert another program's maps", "GAMEMAPS.WL1 --out levels", runImport);
    addFile(convert.first, "FILE", convert.second.file, "GAMEMAPS.*, Tiled's JSON, or any JSON with a grid")
        ->required();
    addFile(convert.first, "--out", convert.second.out, "The folder for 01.json, 02.json, ...")
        ->type_name("DIR")
        ->required();
    addFile(convert.first, "--layer", convert.second.layer, "Which grid holds the walls")->type_name("NAME");
    convert.first.add_flag("--force", convert.second.force, "Overwrite files that exist");

    const auto pack = call.add("pack", "Pack frames into an atlas and its sheet", "fire*.png --out fire.json", runPack);
    pack.first.add_option("IMAGE", pack.second.images, "Frames of one size")->type_name("FILE")->required();
    addFile(pack.first, "--out", pack.second.out, "The sheet; its PNG goes beside it")->required();
    addValue(pack.first, "--seconds", "SECONDS", "Of each frame; default 0.05",
             [&seconds = pack.second.secondsPerFrame](Text text) { seconds = parseNumber(text, 0.001, 3600); });

    const auto list = call.add("list", "Name the built-in textures, things and music", "--json", runList);
    addJson(list.first, list.second.json);
}

/// The first word that the parser could not place, with the command or flag that it may have meant.
std::optional<std::string> describeStrayWord(const CLI::App& app) {
    const std::vector<std::string> strays = app.remaining(true);
    if (strays.empty()) return std::nullopt;
    const CLI::App& parser = app.get_subcommands().empty() ? app : *app.get_subcommands().front();
    std::vector<std::string> names;
    for (const CLI::App* command : parser.get_subcommands({})) names.push_back(command->get_name());
    for (const CLI::Option* option : parser.get_options()) names.push_back(option->get_name());
    const std::string word = strays.front().substr(0, strays.front().find('='));
    return fmt::format("\"{}\" is not expected here{}", word, didYouMean(word, names));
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
    addWindowCommands(call);
    addDrawingCommands(call);
    addMapCommands(call);
    call.app.footer(
        "Examples:\n  castellan edit my-level.json\n  castellan check my-level.json\n"
        "  castellan play my-level.json --renderer split\n  castellan render --help");
    try {
        call.app.parse(argc, argv);
    } catch (const CLI::Success& helpOrVersion) {
        return call.app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        return complain(describeStrayWord(call.app).value_or(error.what()) + " (see --help)", kBadCall);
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
    try {
        return castellan::runCommandLine(argc, argv);
    } catch (const std::exception& error) {
        return castellan::complain(error.what(), castellan::kBadInput);
    }
}
