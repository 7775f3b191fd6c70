#pragma once

#include "tools/editor/document/document.hpp"

// Joins senders to what waits for them, and teleporters to their places. A cell stands for the last item of "things"
// that is in it, or else for its own entry.
namespace castellan::editor {

enum class LinkKind : std::uint8_t {
    Wakes,
    /// A door is shut by the signal. Anything else becomes another of its senders.
    Other,
};

/// Gives the sender a signal if it has none, or a teleporter a place. Linking two that are linked parts them.
void link(Document& document, Cell from, Cell to, LinkKind kind);

enum class NameKind : std::uint8_t { Signal, Place };

/// In lower case and in order.
std::vector<std::string> namesIn(const Fields& fields, NameKind kind);
std::vector<std::string> namesIn(const Document& document, NameKind kind);

/// Everywhere in the map. A cell whose entry comes from an included file gets one of its own.
void renameEverywhere(Document& document, NameKind kind, const std::string& from, const std::string& to);

}  // namespace castellan::editor
