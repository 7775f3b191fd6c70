#pragma once

#include <vector>

#include "game/screens/screen.hpp"

namespace castellan {

/// Runs the top screen, and follows its transitions.
class ScreenStack {
public:
    explicit ScreenStack(ScreenPtr first);
    ~ScreenStack();

    /// Then the game is over, and nothing more may be asked of the top.
    bool empty() const { return screens_.empty(); }
    Screen& top() { return *screens_.back(); }

    void handle(const Input& input);
    void update(double elapsedSeconds);

private:
    void follow();
    void quit();

    std::vector<ScreenPtr> screens_;
};

}  // namespace castellan
