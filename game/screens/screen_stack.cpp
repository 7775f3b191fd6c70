#include "game/screens/screen_stack.hpp"

namespace castellan {

ScreenStack::ScreenStack(ScreenPtr first) {
    screens_.push_back(std::move(first));
    follow();
}

// From the top down, as a screen may borrow from those below it.
ScreenStack::~ScreenStack() {
    while (!empty()) screens_.pop_back();
}

void ScreenStack::handle(const Input& input) {
    if (empty()) return;
    if (input.kind == Input::Kind::Close) return quit();
    top().handle(input);
    follow();
}

void ScreenStack::update(double elapsedSeconds) {
    if (empty()) return;
    for (std::size_t index = 0; index + 1 < screens_.size(); ++index) screens_[index]->updateWhileCovered();
    top().update(elapsedSeconds);
    follow();
}

void ScreenStack::follow() {
    using enum Transition::Kind;
    while (!empty()) {
        Transition transition = top().takeTransition();
        switch (transition.kind) {
            case Stay: return;
            case Open: top().covered(); break;
            case Restart:
            case Quit:
                while (!empty()) screens_.pop_back();
                break;
            case Close:
                screens_.pop_back();
                if (!empty()) top().uncovered();
                break;
        }
        if (transition.next) screens_.push_back(std::move(transition.next));
    }
}

void ScreenStack::quit() {
    for (bool uncovered = false; !empty(); uncovered = true) {
        if (!top().mayQuit()) {
            if (uncovered) top().uncovered();
            return follow();
        }
        screens_.pop_back();
    }
}

}  // namespace castellan
