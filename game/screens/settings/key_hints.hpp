#pragma once

#include "game/screens/context.hpp"

// Words that name the player's own keys.
namespace castellan {

/// The action's key on the device in use, or failing that on the other.
std::string_view keyNameFor(const Context& context, InputAction action);

/// Replaces `shown` with the text, its every "{key:NAME}" spelt out. All else stays as it was typed.
void expandKeyNames(const Context& context, std::string_view text, std::string& shown);

}  // namespace castellan
