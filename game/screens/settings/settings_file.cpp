#include "game/screens/settings/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/system.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {
namespace {

void readOption(Reader& reader, Json value, const Option& option, Settings& settings) {
    if (option.toggle != nullptr) {
        settings.*option.toggle = reader.boolean(value).value_or(settings.*option.toggle);
        return;
    }
    int& number = settings.*option.number;
    if (!option.words.empty()) {
        number = reader.choice(value, option.words).value_or(number);
    } else if (!option.zeroMeans.empty() && value.isNumber() && value.number() == 0) {
        number = 0;
    } else {
        number = reader.integer(value, option.least, option.most).value_or(number);
    }
}

void readKeys(Reader& reader, Json list, InputAction action, Bindings& bindings) {
    if (!reader.array(list)) return;
    std::vector<Key> wanted;
    for (const Json item : list) {
        const std::optional<Key> key = item.isString() ? keyNamed(item.string()) : std::nullopt;
        if (!key) return reader.badValue(item, "a key's name, such as \"Page Up\"");
        wanted.push_back(*key);
    }
    KeySlots slots{};
    int desktopKeys = 0;
    for (const Key key : wanted) {
        if (key == Key::None && desktopKeys == kGamepadSlot) continue;
        const bool full = isOnGamepad(key) ? slots[kGamepadSlot] != Key::None : desktopKeys == kGamepadSlot;
        if (full) return reader.badValue(list, "at most two keys or mouse buttons, and one on a gamepad");
        slots[isOnGamepad(key) ? kGamepadSlot : desktopKeys++] = key;
    }
    for (int slot = 0; slot <= kGamepadSlot; ++slot) bindings.bind(action, slot, slots[slot]);
}

Settings readSettings(Reader& reader, Json root) {
    Settings settings;
    if (!reader.object(root) || !reader.format(root, kSettingsFormat)) return settings;
    for (const Option& option : allOptions()) readOption(reader, root[option.name], option, settings);
    if (!reader.object(root["keys"])) return settings;
    for (int index = 0; index < kInputActionCount; ++index) {
        const auto action = static_cast<InputAction>(index);
        readKeys(reader, root["keys"][infoOf(action).name], action, settings.bindings);
    }
    return settings;
}

std::string valueAsJson(const Settings& settings, const Option& option) {
    if (option.toggle != nullptr) return settings.*option.toggle ? "true" : "false";
    const int number = settings.*option.number;
    return option.words.empty() ? std::to_string(number) : jsonString(option.words[number]);
}

std::string settingsText(const Settings& settings) {
    std::string text = fmt::format("{{\n  \"format\": {},\n", kSettingsFormat);
    for (const Option& option : allOptions()) {
        text += fmt::format("  \"{}\": {},\n", option.name, valueAsJson(settings, option));
    }
    text += "  \"keys\": {\n";
    for (int index = 0; index < kInputActionCount; ++index) {
        const auto action = static_cast<InputAction>(index);
        const auto key = [&](int slot) { return jsonString(nameOf(settings.bindings.keysOf(action)[slot])); };
        text += fmt::format("    \"{}\": [{}, {}, {}]{}\n", infoOf(action).name, key(0), key(1), key(2),
                            index + 1 < kInputActionCount ? "," : "");
    }
    return text + "  }\n}\n";
}

}  // namespace

SettingsFile::SettingsFile(Path file) : file_(std::move(file)), writable_(!isNowhere(file_)) {
    std::error_code ignored;
    if (!std::filesystem::exists(file_, ignored)) return;
    Reader reader;
    settings_ = readSettings(reader, reader.open(file_));
    if (reader.problems.empty()) return;

    problems_ = std::move(reader.problems);
    std::stable_partition(problems_.begin(), problems_.end(),
                          [](const Problem& problem) { return problem.code == Code::NewerFormat; });
    writable_ = problems_.front().code != Code::NewerFormat;
    if (writable_) keepDamaged();
    if (!writable_) problems_.front().message += "; changes to the options will not be kept";
}

void SettingsFile::keepDamaged() {
    const Path copy = Path(file_) += ".damaged";
    try {
        writeFileAtomically(copy, readFile(file_, kJsonLimitBytes));
        problems_.front().message +=
            fmt::format("; using defaults, and keeping the file as {}", copy.filename().string());
        damaged_ = true;
    } catch (const InputError&) {
        writable_ = false;
    }
}

void SettingsFile::store(const Settings& settings) {
    if (!writable_ || (settings == settings_ && !damaged_)) return;
    damaged_ = false;
    settings_ = settings;
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file_.parent_path(), reportedByTheWrite);
    writeFileAtomically(file_, settingsText(settings));
}

}  // namespace castellan
