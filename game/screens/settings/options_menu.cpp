#include "game/screens/settings/options_menu.hpp"

#include <cmath>

#include "engine/platform/placement.hpp"
#include "game/screens/menu/choice_menu.hpp"

namespace castellan {
namespace {

ShortText valueText(const Settings& settings, const Option& option) {
    if (option.toggle != nullptr) return settings.*option.toggle ? "On" : "Off";
    const int number = settings.*option.number;
    if (!option.words.empty()) return capitalised(option.words[number]);
    if (number == 0 && !option.zeroMeans.empty()) return option.zeroMeans;
    return shortText("{}{}", number, option.unit);
}

/// The settings as they are in force, with the command line's choices in place.
Settings inForce(const Context& context) {
    Settings settings = context.settings;
    settings.renderer = static_cast<int>(context.renderer());
    if (context.overrides.fov) settings.fovDegrees = static_cast<int>(std::lround(context.overrides.fov->degrees()));
    return settings;
}

void change(Context& context, const Option& option, int direction) {
    if (option.number != nullptr) context.settings.*option.number = inForce(context).*option.number;
    if (option.number == &Settings::renderer) context.overrides.renderer.reset();
    if (option.number == &Settings::fovDegrees) context.overrides.fov.reset();
    adjust(context.settings, option, direction);
}

/// Goes round the frames whose pixels are a whole number of the window's.
void changeResolution(Context& context, int direction) {
    const Size window = context.windowSize;
    const int count = coarsestPixel(window);
    const int now = std::clamp(placeFrame(context.frameSize(), window).height / context.frameSize().height, 1, count);
    const int pixel = (now - 1 - direction + count) % count + 1;
    context.settings.lines = pixel == 1 ? 0 : window.height / pixel;
    context.overrides.size.reset();
}

Row optionRow(Context& context, const Option& option) {
    Row row{.label = option.label,
            .help = option.help,
            .value = valueText(inForce(context), option),
            .adjust = [&](int direction) { change(context, option, direction); }};
    if (option.number == &Settings::lines) {
        const Size size = context.frameSize();
        row.value = shortText("{}{} × {}", size == context.windowSize ? "Native, " : "", size.width, size.height);
        row.adjust = [&](int direction) { changeResolution(context, direction); };
    } else if (option.unit == "%") {
        row.fill = 1.0 * (context.settings.*option.number - option.least) / (option.most - option.least);
        row.slide = [&](double fill) {
            const int span = option.most - option.least;
            context.settings.*option.number = option.least + std::lround(fill * span / option.step) * option.step;
        };
    }
    return row;
}

class OptionsPage : public Menu {
public:
    OptionsPage(Context& shared, Backdrop behind, std::string heading, OptionPage page)
        : Menu(shared, std::move(behind), {.heading = std::move(heading), .width = 256}), page_(page) {}

    void listRows(std::vector<Row>& all) override {
        for (const Option& option : allOptions()) {
            if (option.page == page_) all.push_back(optionRow(context, option));
        }
        all.push_back({"Back", [this] { close(); }});
    }

private:
    OptionPage page_;
};

}  // namespace

ScreenPtr optionsMenu(Context& context, const Backdrop& backdrop) {
    const auto page = [&](const char* name, OptionPage which, const char* help) {
        return Choice{name,
                      [=, &context] { return opening(std::make_unique<OptionsPage>(context, backdrop, name, which)); },
                      help};
    };
    const auto restore = [&context] {
        context.settings = {};
        context.overrides.renderer.reset();
        context.overrides.fov.reset();
        return closing();
    };
    const auto askToRestore = [=, &context] {
        return opening(confirmationBox(context, backdrop, "Restore defaults",
                                       "Every option and key goes back to how it began.",
                                       {"Restore defaults", restore}));
    };
    return choiceMenu(
        context, backdrop, {.heading = "Options", .width = 160},
        {page("Video", OptionPage::Video, "Renderer, resolution and field of view."),
         page("Game", OptionPage::Game, "Status bar, map, hints and comfort."),
         page("Sound", OptionPage::Sound, "Effects and music."),
         page("Controls", OptionPage::Controls, "Mouse, gamepad and running."),
         {"Keys", [=, &context] { return opening(bindingsMenu(context, backdrop)); }, "Bind any key or button."},
         {"Restore defaults", askToRestore},
         {"Back", closing}});
}

}  // namespace castellan
