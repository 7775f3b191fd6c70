#include "game/screens/menu/choice_menu.hpp"

namespace castellan {
namespace {

class ChoiceMenu : public Menu {
public:
    ChoiceMenu(Context& shared, Backdrop behind, MenuStyle menuStyle, std::vector<Choice> choices, int first,
               std::function<Transition()> back)
        : Menu(shared, std::move(behind), std::move(menuStyle)), choices_(std::move(choices)), back_(std::move(back)) {
        select(first);
    }

    void listRows(std::vector<Row>& all) override {
        for (const Choice& choice : choices_) all.push_back({choice.label, [&] { go(choice.take()); }, choice.help});
    }

private:
    void back() override { go(back_ ? back_() : closing()); }

    std::vector<Choice> choices_;
    std::function<Transition()> back_;
};

}  // namespace

ScreenPtr choiceMenu(Context& context, Backdrop backdrop, MenuStyle style, std::vector<Choice> choices, int selected,
                     std::function<Transition()> back) {
    return std::make_unique<ChoiceMenu>(context, std::move(backdrop), std::move(style), std::move(choices), selected,
                                        std::move(back));
}

ScreenPtr confirmationBox(Context& context, Backdrop backdrop, std::string heading, std::string body, Choice action) {
    return choiceMenu(context, std::move(backdrop), {std::move(heading), std::move(body), 220},
                      {std::move(action), {"Cancel", closing}});
}

ScreenPtr messageBox(Context& context, Backdrop backdrop, std::string heading, std::string body) {
    return choiceMenu(context, std::move(backdrop), {std::move(heading), std::move(body), 304}, {{"Back", closing}});
}

}  // namespace castellan
