#pragma once

#include "game/content/map_keys.hpp"
#include "tools/editor/session/session.hpp"

namespace castellan::editor {

/// One value in the map, as a labelled row. Values are JSON text, and empty means that the key is absent.
struct Field {
    MapKey key;
    std::string value;
    std::function<void(const std::string&)> set;
};

/// Rows of an inspector. What is typed reaches the document when the box is left, as one step to undo.
class Form {
public:
    explicit Form(Session& session) : session_(session) {}

    void text(const Field& field);
    /// Several lines of it.
    void prose(const Field& field);
    void number(const Field& field);
    /// One of these values, or absent.
    void choice(const Field& field, std::vector<std::string> values);
    /// Typed, or chosen from a list.
    void name(const Field& field, const std::function<std::vector<std::string>()>& names);
    void flag(const Field& field);
    void angle(const Field& field);

    /// After all the rows of a frame, or with `now` before a command that needs what has been typed.
    void settle(bool now = false);

private:
    using Convert = std::function<std::optional<std::string>(const std::string&)>;

    void begin(const Field& field, float roomAtEnd = 0);
    void end();
    void box(const Field& field, const Convert& convert);
    void typedInto(const Field& field, const std::string& typed, const Convert& convert);
    void submit(const Field& field, std::string value);

    Session& session_;
    unsigned typingIn_ = 0;
    Task commit_;
};

}  // namespace castellan::editor
