#include "game/persist/demo.hpp"

#include "game/persist/stored_file.hpp"

namespace castellan {
namespace {

using nlohmann::json;

constexpr StoredKind kDemo{"demo", kDemoFormat};

/// A run of equal commands: ticks, forward, strafe, turn, buttons, weapon slot, weapon step, tilt.
/// A new column goes at the end, and is 0 in the rows of an older demo.
using Row = std::array<std::int64_t, 8>;
constexpr int kRun = 1;
constexpr int kFire = 2;
constexpr int kUse = 4;
constexpr int kKeepsWeapon = 8;

std::vector<Row> rowsOf(const std::vector<Command>& commands) {
    std::vector<Row> rows;
    for (std::size_t tick = 0; tick < commands.size() && tick < kLongestDemoTicks; ++tick) {
        const Command& command = commands[tick];
        if (tick > 0 && command == commands[tick - 1]) {
            ++rows.back()[0];
            continue;
        }
        const int buttons = (command.run ? kRun : 0) | (command.fire ? kFire : 0) | (command.use ? kUse : 0) |
                            (command.keepsWeapon ? kKeepsWeapon : 0);
        rows.push_back({1, command.forward, command.strafe, command.turn.signedRaw(), buttons, command.weaponSlot,
                        command.weaponStep, command.tilt.signedRaw()});
    }
    return rows;
}

Row readRow(const json& columns) {
    Row row{};
    for (std::size_t i = 0; i < std::min(row.size(), columns.size()); ++i) columns.at(i).get_to(row[i]);
    return row;
}

std::vector<Command> readCommands(const json& rows) {
    expect(rows.is_array());
    std::vector<Command> commands;
    for (const json& row : rows) {
        const auto [ticks, forward, strafe, turn, buttons, slot, step, tilt] = readRow(row);
        expect(ticks > 0 && ticks <= kLongestDemoTicks - std::ssize(commands));
        const Command command{.forward = static_cast<std::int8_t>(forward),
                              .strafe = static_cast<std::int8_t>(strafe),
                              .turn = Angle::fromRaw(turn),
                              .run = (buttons & kRun) != 0,
                              .fire = (buttons & kFire) != 0,
                              .use = (buttons & kUse) != 0,
                              .weaponSlot = static_cast<std::int8_t>(slot),
                              .weaponStep = static_cast<std::int8_t>(step),
                              .tilt = Angle::fromRaw(tilt),
                              .keepsWeapon = (buttons & kKeepsWeapon) != 0};
        commands.insert(commands.end(), ticks, command);
    }
    return commands;
}

}  // namespace

void writeDemo(const Path& file, const Demo& demo) {
    writeStored(file, kDemo, demo.rulesVersion,
                {{"texts", textsJson(demo.texts)},
                 {"difficulty", demo.difficulty},
                 {"carried", demo.carried},
                 {"commands", rowsOf(demo.commands)}});
}

Demo readDemo(const Path& file) {
    Demo demo;
    demo.rulesVersion = readStored(file, kDemo, [&](const json& body) {
        demo.texts = readTexts(body.at("texts"));
        body.at("difficulty").get_to(demo.difficulty);
        body.at("carried").get_to(demo.carried);
        demo.commands = readCommands(body.at("commands"));
    });
    return demo;
}

}  // namespace castellan
