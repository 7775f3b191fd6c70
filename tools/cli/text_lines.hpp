#pragma once

#include <functional>
#include <string_view>

namespace castellan {

/// Each comes without its end, which is LF, CRLF or CR, and the first without a byte-order mark.
void forEachLine(std::string_view text, const std::function<void(std::string_view)>& visit);

}  // namespace castellan
