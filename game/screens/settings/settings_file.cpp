#include "game/screens/settings/settings_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <utility>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "engine/core/text.hpp"
#include "engine/platform/window.hpp"
#include "game/content/reading/reader.hpp"

namespace castellan {
namespace {

/// Version 0.1 did not write this. Built on an SFML without scancodes, it named keys by their labels.
constexpr std::string_view kKeysByPlace = "keys-by-place";

struct SettingsContents {
    Settings settings;
    std::string unknownOptions;  ///< Lines of JSON, each with its comma, to be written back.
    std::string unknownActions;
    /// What the file lacks and may have misspelt. Writing a default for it would clash once the spelling is mended.
    std::set<std::string_view> omittedOptions;
    std::set<std::string_view> omittedActions;
    Problems problems;
    bool damaged = false;
    bool writable = true;
};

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

void readKeys(Reader& reader, Json list, InputAction action, const KeyboardLayout* labels, Bindings& bindings) {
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
    for (int slot = 0; slot <= kGamepadSlot; ++slot) {
        if (labels == nullptr) {
            bindings.bind(action, slot, slots[slot]);
        } else if (slots[slot] != infoOf(action).defaults[slot]) {  // The defaults were always meant as places.
            bindings.bind(action, slot, labels->placeOf(slots[slot]));
        }
    }
}

/// Warns of the members that are not among `known`, and gives them as lines of JSON.
std::string unknownMembers(Reader& reader, Json object, std::span<const std::string_view> known, int indent) {
    if (!reader.object(object, known)) return {};
    std::string lines;
    std::set<std::string_view> seen;
    for (const Json member : object) {
        const std::string_view name = member.key().string();
        if (std::ranges::count(known, lowerCase(name)) > 0 || !seen.insert(name).second) continue;
        lines += fmt::format("{:{}}{}: {},\n", "", indent, member.key().source(), member.source());
    }
    return lines;
}

std::set<std::string_view> absentMembers(Json object, std::span<const std::string_view> known) {
    std::set<std::string_view> absent;
    for (const std::string_view name : known) {
        if (!object[name]) absent.insert(name);
    }
    return absent;
}

void readSettings(Reader& reader, Json root, const KeyboardLayout& keyboard, SettingsContents& contents) {
    if (!reader.object(root) || !reader.format(root, kSettingsFormat)) return;
    std::vector<std::string_view> names{"format", kKeysByPlace, "keys"};
    for (const Option& option : allOptions()) {
        names.push_back(option.name);
        readOption(reader, root[option.name], option, contents.settings);
    }
    contents.unknownOptions = unknownMembers(reader, root, names, 2);
    if (!contents.unknownOptions.empty()) contents.omittedOptions = absentMembers(root, names);

    const bool byPlace = reader.boolean(root[kKeysByPlace]).value_or(sfmlHasScancodes());
    names.clear();
    for (const InputAction action : kInputActions) {
        names.push_back(infoOf(action).name);
        readKeys(reader, root["keys"][names.back()], action, byPlace ? nullptr : &keyboard, contents.settings.bindings);
    }
    contents.unknownActions = unknownMembers(reader, root["keys"], names, 4);
    if (!contents.unknownActions.empty()) contents.omittedActions = absentMembers(root["keys"], names);
}

void keepDamaged(const Path& file, SettingsContents& contents) {
    const Path copy = Path(file) += ".damaged";
    try {
        writeFileAtomically(copy, readFile(file, kJsonLimitBytes));
        contents.problems.front().message +=
            fmt::format("; using defaults, and keeping the file as {}", copy.filename().string());
        contents.damaged = true;
    } catch (const InputError&) {
        contents.writable = false;
    }
}

/// What the file lacks, or has wrong, stays as in `fallback`.
SettingsContents loadSettings(const Path& file, const KeyboardLayout& keyboard, const Settings& fallback) {
    SettingsContents contents{.settings = fallback, .writable = !isNowhere(file)};
    if (!statusOf(file).exists) return contents;
    Reader reader;
    readSettings(reader, reader.files.open(file), keyboard, contents);

    Problems& problems = contents.problems = std::move(reader.problems);
    std::ranges::stable_sort(problems, {}, [](const Problem& problem) {
        return problem.code == Code::NewerFormat ? 0 : isError(problem.code) ? 1 : 2;
    });
    if (problems.empty() || !isError(problems.front().code)) return contents;
    contents.writable = problems.front().code != Code::NewerFormat;
    if (contents.writable) keepDamaged(file, contents);
    if (!contents.writable) problems.front().message += "; changes to the options will not be kept";
    return contents;
}

void applyChanges(const Settings& before, const Settings& after, Settings& target) {
    for (const Option& option : allOptions()) {
        const auto apply = [&](auto member) {
            if (before.*member != after.*member) target.*member = after.*member;
        };
        option.toggle != nullptr ? apply(option.toggle) : apply(option.number);
    }
    for (const InputAction action : kInputActions) {
        for (int slot = 0; slot <= kGamepadSlot; ++slot) {
            const Key key = after.bindings.keysOf(action)[slot];
            if (key != before.bindings.keysOf(action)[slot]) target.bindings.bind(action, slot, key);
        }
    }
}

std::string valueAsJson(const Settings& settings, const Option& option) {
    if (option.toggle != nullptr) return settings.*option.toggle ? "true" : "false";
    const int number = settings.*option.number;
    return option.words.empty() ? std::to_string(number) : jsonString(option.words[number]);
}

std::string settingsText(const SettingsContents& contents) {
    const Settings& settings = contents.settings;
    std::string text = fmt::format("{{\n  \"format\": {},\n", kSettingsFormat);
    for (const Option& option : allOptions()) {
        const std::string value = valueAsJson(settings, option);
        if (contents.omittedOptions.contains(option.name) && value == valueAsJson({}, option)) continue;
        text += fmt::format("  \"{}\": {},\n", option.name, value);
    }
    text += fmt::format("{}  \"{}\": true,\n  \"keys\": {{\n{}", contents.unknownOptions, kKeysByPlace,
                        contents.unknownActions);
    for (const InputAction action : kInputActions) {
        const InputActionInfo& info = infoOf(action);
        const KeySlots& keys = settings.bindings.keysOf(action);
        if (contents.omittedActions.contains(info.name) && keys == info.defaults) continue;
        const auto key = [&](int slot) { return jsonString(nameOf(keys[slot])); };
        text += fmt::format("    \"{}\": [{}, {}, {}],\n", info.name, key(0), key(1), key(2));
    }
    return text.erase(text.rfind(','), 1) + "  }\n}\n";
}

}  // namespace

SettingsFile::SettingsFile(Path file, const KeyboardLayout& keyboard) : file_(std::move(file)), keyboard_(keyboard) {
    SettingsContents contents = loadSettings(file_, keyboard_, {});
    written_ = settings_ = contents.settings;
    problems_ = std::move(contents.problems);
    damaged_ = contents.damaged;
}

void SettingsFile::store(const Settings& settings) {
    if (!std::exchange(damaged_, false) && settings == settings_) return;
    settings_ = settings;
    SettingsContents contents = loadSettings(file_, keyboard_, written_);
    applyChanges(written_, settings, contents.settings);
    if (!contents.writable) return;
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(file_.parent_path(), reportedByTheWrite);
    writeFileAtomically(file_, settingsText(contents));
    written_ = settings;
}

}  // namespace castellan
