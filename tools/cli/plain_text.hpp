#pragma once

#include <fmt/core.h>

#include <string>

#include "engine/core/text.hpp"

namespace castellan {

/// "1 door", "2 doors".
inline std::string counted(std::ptrdiff_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

/// Each comes without its end, which is LF, CRLF or CR, and the first without a byte-order mark.
void forEachLine(std::string_view text, const auto& visit) {
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    while (true) {
        const std::size_t end = text.find_first_of("\r\n");
        visit(text.substr(0, end));
        if (end == std::string_view::npos) return;
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
}

}  // namespace castellan
