#include <fmt/core.h>

#include "game/screens/settings/options_menu.hpp"

namespace castellan {
namespace {

constexpr int kPanelWidth = 312;
constexpr int kSlotWidth = 64;
constexpr int kFirstSlotX = kInterfaceSize.width - 15 - 3 * kSlotWidth;
/// A gamepad has no key to spare for cancelling.
constexpr double kSecondsToListen = 6;

class BindingsMenu : public Menu {
public:
    BindingsMenu(Context& shared, Backdrop behind)
        : Menu(shared, std::move(behind), {.heading = "Keys", .width = kPanelWidth}),
          slot_(shared.usingGamepad ? kGamepadSlot : 0) {}

    void listRows(std::vector<Row>& all) override {
        for (const InputAction listed : kInputActions) {
            all.push_back({.label = infoOf(listed).label,
                           .choose = [this] { secondsLeft_ = kSecondsToListen; },
                           .help = context.usingGamepad ? "A binds; X clears." : "Enter binds; Delete clears.",
                           .adjust = [this](int direction) { slot_ = (slot_ + direction + 3) % 3; }});
        }
        all.push_back({"Restore default keys", [this] { context.settings.bindings = {}; }});
        all.push_back({"Back", [this] { close(); }});
    }

    void handle(const Input& input) override {
        if (listening()) return listen(input);
        if (input.isPress(Key::Delete) || input.isPress(Key::Backspace) || input.isPress(Key::PadX)) {
            if (selected() < kInputActionCount) context.settings.bindings.bind(action(), slot_, Key::None);
            return;
        }
        Menu::handle(input);
        if ((input.kind == Input::Kind::Point || input.isPress(Key::MouseLeft)) && pointer().x >= kFirstSlotX) {
            slot_ = std::min((pointer().x - kFirstSlotX) / kSlotWidth, kGamepadSlot);
        }
        if (listening()) releaseInput();
    }

    void update(double elapsedSeconds) override {
        secondsLeft_ -= elapsedSeconds;
        Menu::update(elapsedSeconds);
    }

    WindowRequest windowRequest() const override {
        WindowRequest request = Menu::windowRequest();
        request.everyKey = listening();
        return request;
    }

private:
    bool listening() const { return secondsLeft_ > 0; }
    InputAction action() const { return static_cast<InputAction>(selected()); }

    void listen(const Input& input) {
        if (input.kind != Input::Kind::Press || input.repeat) return;
        if (input.place == Key::None) return context.notify("That key cannot be bound; try another");
        secondsLeft_ = 0;
        if (input.place == Key::Escape && action() != InputAction::Menu) return;
        if (isOnGamepad(input.place) != (slot_ == kGamepadSlot)) slot_ = isOnGamepad(input.place) ? kGamepadSlot : 0;

        Bindings& bindings = context.settings.bindings;
        if (const auto before = bindings.actionOf(input.place); before && before != action()) {
            context.notify(
                fmt::format("{} was taken from {}", context.keyboard.nameOf(input.place), infoOf(*before).label));
        }
        bindings.bind(action(), slot_, input.place);
        context.audio.play("menu-select");
    }

    void drawValue(Canvas& canvas, const Row& /*row*/, int index, Rect area) override {
        if (index >= kInputActionCount) return;
        for (int slot = 0; slot <= kGamepadSlot; ++slot) {
            const Key key = context.settings.bindings.keysOf(static_cast<InputAction>(index))[slot];
            const Rect cell{kFirstSlotX + slot * kSlotWidth, area.y, kSlotWidth, area.height};
            const bool current = index == selected() && slot == slot_;
            if (current) canvas.fill(cell, Ink::Black);
            if (current) canvas.outline(cell, Ink::Gold);
            const Ink ink = current ? Ink::Bright : key == Key::None ? Ink::Dull : Ink::Brass;
            canvas.text(key == Key::None ? "·" : context.keyboard.nameOf(key), {cell.x + kSlotWidth / 2, cell.y + 1},
                        ink, Align::Centre);
        }
    }

    void drawExtras(Canvas& canvas, const Layout& /*layout*/) override {
        if (!listening()) return;
        canvas.textBox(
            shortText("{}\nPress a key or button, or turn the wheel.\n{} {} s to cancel.", infoOf(action()).label,
                      action() == InputAction::Menu ? "Wait" : "Press Esc or wait", static_cast<int>(secondsLeft_) + 1),
            kInterfaceSize.height / 2, Ink::Gold);
    }

    int slot_;
    double secondsLeft_ = 0;
};

}  // namespace

ScreenPtr bindingsMenu(Context& context, Backdrop backdrop) {
    return std::make_unique<BindingsMenu>(context, std::move(backdrop));
}

}  // namespace castellan
