#include "tools/editor/panels/form.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <utility>

#include "engine/core/text.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr float kLabelWidth = 84;

/// With a decimal point or a decimal comma.
std::optional<double> numberTyped(std::string typed) {
    std::ranges::replace(typed, ',', '.');
    const SharedJson json = parsed(typed.starts_with('.') ? '0' + typed : typed);
    return json->root().isNumber() ? std::optional(json->root().number()) : std::nullopt;
}

}  // namespace

void Form::begin(const Field& field, float roomAtEnd) {
    ImGui::PushID(field.label);
    ImGui::AlignTextToFramePadding();
    showText(field.label, kMuted);
    showTip(field.tip);
    ImGui::SameLine(scaled(kLabelWidth));
    ImGui::SetNextItemWidth(-1 - roomAtEnd);
}

void Form::end() {
    ImGui::PopID();
}

void Form::submit(const Field& field, std::string value) {
    session_.later([set = field.set, value = std::move(value)] { set(value); });
}

void Form::box(const Field& field, const char* hint, const Convert& convert) {
    std::string typed = shownOf(field.value);
    if (!ImGui::InputTextWithHint("##box", hint, &typed, ImGuiInputTextFlags_AutoSelectAll)) return;
    if (typingIn_ != ImGui::GetItemID()) settle(true);
    typingIn_ = ImGui::GetItemID();
    commit_ = [this, field, typed, convert] {
        const std::optional<std::string> value = typed.empty() ? "" : convert(typed);
        if (value) submit(field, *value);
    };
}

void Form::settle(bool now) {
    if (!commit_ || (!now && ImGui::GetActiveID() == typingIn_)) return;
    const Task commit = std::exchange(commit_, {});
    if (!wasPressed(Key::Escape)) commit();
}

void Form::text(const Field& field, const char* hint) {
    begin(field);
    box(field, hint, jsonString);
    end();
}

void Form::number(const Field& field, double least, double most, const char* hint) {
    begin(field);
    box(field, hint, [this, least, most, label = field.label](const std::string& typed) -> std::optional<std::string> {
        const std::optional<double> number = numberTyped(typed);
        if (number && *number >= least && *number <= most) return numberText(*number);
        session_.say(fmt::format("{} is a number from {} to {}", label, least, most));
        return std::nullopt;
    });
    end();
}

void Form::choice(const Field& field, std::span<const std::string> names) {
    begin(field);
    const std::string shown = printable(field.value.empty() ? names[0] : shownOf(field.value));
    if (ImGui::BeginCombo("##choice", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int index = 0; index < std::ssize(names); ++index) {
            if (!clickableRow(index, names[index], kPlain, names[index] == shown)) continue;
            submit(field, index == 0 ? "" : jsonString(names[index]));
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    end();
}

void Form::name(const Field& field, const std::function<std::vector<std::string>()>& names, const char* hint) {
    begin(field, ImGui::GetFrameHeight());
    box(field, hint,
        [](const std::string& typed) { return parsed(typed)->root().isObject() ? typed : jsonString(typed); });
    ImGui::SameLine(0, 0);
    ImGui::SetNextWindowSizeConstraints({scaled(200), 0}, {scaled(200), scaled(300)});
    if (ImGui::BeginCombo("##names", nullptr, ImGuiComboFlags_NoPreview | ImGuiComboFlags_PopupAlignLeft)) {
        int row = 0;
        for (const std::string& name : names()) {
            if (!clickableRow(row++, name, kPlain, jsonString(name) == field.value)) continue;
            submit(field, jsonString(name));
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    end();
}

void Form::flag(const Field& field) {
    begin(field);
    bool on = !field.value.empty() && field.value != "false";
    if (ImGui::Checkbox("##flag", &on)) submit(field, on ? "true" : "");
    showTip(field.tip);
    end();
}

void Form::angle(const Field& field) {
    begin(field, 4 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
    box(field, "east", [](const std::string& typed) {
        const std::optional<double> degrees = numberTyped(typed);
        return degrees ? angleText(*degrees) : jsonString(lowerCase(typed));
    });
    for (const Face face : kFaces) {
        constexpr std::array kArrows{ImGuiDir_Up, ImGuiDir_Right, ImGuiDir_Down, ImGuiDir_Left};
        const std::string word(castellan::nameOf(face));
        ImGui::SameLine();
        if (ImGui::ArrowButton(word.c_str(), kArrows[indexOf(face)])) submit(field, jsonString(word));
    }
    end();
}

}  // namespace castellan::editor
