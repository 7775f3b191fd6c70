#include "tools/editor/panels/inspector/form.hpp"

#include <fmt/core.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/gui_font.hpp"
#include "tools/editor/panels/widgets.hpp"

namespace castellan::editor {
namespace {

constexpr float kLabelWidth = 104;

/// With a decimal point or a decimal comma.
std::optional<double> numberTyped(std::string typed) {
    std::ranges::replace(typed, ',', '.');
    const SharedJson json = parsed(typed.starts_with('.') ? '0' + typed : typed);
    return json->root().isNumber() ? std::optional(json->root().number()) : std::nullopt;
}

std::string labelOf(const MapKey& key) {
    std::string label(key.name);
    label.front() = static_cast<char>(std::toupper(label.front()));
    std::ranges::replace(label, '-', ' ');
    return label;
}

std::string hintOf(const MapKey& key) {
    std::string hint = key.byDefault == kRequired ? "" : printable(shownOf(std::string(key.byDefault)));
    needGlyphs(hint);
    return hint;
}

}  // namespace

void Form::begin(const Field& field, float roomAtEnd) {
    const std::string label = labelOf(field.key);
    ImGui::PushID(label.c_str());
    ImGui::AlignTextToFramePadding();
    showText(label, kMuted);
    showTip(field.key.help);
    ImGui::SameLine(std::max(scaled(kLabelWidth), ImGui::GetItemRectSize().x + scaled(6)));
    ImGui::SetNextItemWidth(-1 - roomAtEnd);
}

void Form::end() {
    ImGui::PopID();
}

void Form::submit(const Field& field, std::string value) {
    session_.later([set = field.set, value = std::move(value)] { set(value); });
}

void Form::box(const Field& field, const Convert& convert) {
    std::string typed = shownOf(field.value);
    needGlyphs(typed);
    if (ImGui::InputTextWithHint("##box", hintOf(field.key).c_str(), &typed, ImGuiInputTextFlags_AutoSelectAll))
        typedInto(field, typed, convert);
}

void Form::typedInto(const Field& field, const std::string& typed, const Convert& convert) {
    if (typingIn_ != ImGui::GetActiveID()) settle(true);
    typingIn_ = ImGui::GetActiveID() != 0 ? ImGui::GetActiveID() : ImGui::GetItemID();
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

void Form::text(const Field& field) {
    begin(field);
    box(field, jsonString);
    end();
}

void Form::prose(const Field& field) {
    begin(field);
    std::string typed = shownOf(field.value);
    needGlyphs(typed);
    const auto lines = static_cast<float>(std::clamp<std::ptrdiff_t>(std::ranges::count(typed, '\n') + 1, 2, 6));
    const float height = lines * ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().FramePadding.y;
    if (ImGui::InputTextMultiline("##box", &typed, {-1, height})) typedInto(field, typed, jsonString);
    // The box does not wrap.
    if (ImGui::CalcTextSize(typed.c_str()).x > ImGui::GetItemRectSize().x) {
        std::ranges::replace(typed, '\n', ' ');
        showWrapped(typed, kMuted);
    }
    end();
}

void Form::number(const Field& field) {
    begin(field);
    box(field, [this, key = field.key](const std::string& typed) -> std::optional<std::string> {
        const KeyType& type = key.type;
        if (std::ranges::count(type.words, lowerCase(typed)) != 0) return "";
        const std::optional<double> number = numberTyped(typed);
        const bool isWhole = type.kind == KeyType::Integer;
        if (number && *number >= type.least && *number <= type.most && (!isWhole || *number == std::floor(*number))) {
            return numberText(*number);
        }
        session_.say(fmt::format("{} is a {}number from {} to {}", labelOf(key), isWhole ? "whole " : "", type.least,
                                 type.most));
        return std::nullopt;
    });
    end();
}

void Form::choice(const Field& field, std::vector<std::string> values) {
    begin(field);
    std::erase(values, field.key.byDefault);
    values.insert(values.begin(), "");
    const auto shown = [&](const std::string& value) {
        return value.empty() ? hintOf(field.key) : value == "true" ? "yes" : shownOf(value);
    };
    needGlyphs(shown(field.value));
    if (ImGui::BeginCombo("##choice", printable(shown(field.value)).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int index = 0; index < std::ssize(values); ++index) {
            if (!clickableRow(index, shown(values[index]), kPlain, values[index] == field.value)) continue;
            submit(field, values[index]);
            ImGui::CloseCurrentPopup();
        }
        ImGui::EndCombo();
    }
    end();
}

void Form::name(const Field& field, const std::function<std::vector<std::string>()>& names) {
    begin(field, ImGui::GetFrameHeight());
    box(field, [](const std::string& typed) {
        const SharedJson json = parsed(typed);
        return json->root().isObject() || json->root().isArray() ? typed : jsonString(typed);
    });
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
    showTip(field.key.help);
    end();
}

void Form::angle(const Field& field) {
    begin(field, 4 * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x));
    box(field, [](const std::string& typed) {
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
