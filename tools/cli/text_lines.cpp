#include "tools/cli/text_lines.hpp"

#include "engine/core/text.hpp"

namespace castellan {

void forEachLine(std::string_view text, const std::function<void(std::string_view)>& visit) {
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    while (true) {
        const std::size_t end = text.find_first_of("\r\n");
        visit(text.substr(0, end));
        if (end == std::string_view::npos) return;
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
}

}  // namespace castellan
