#pragma once

#include <span>
#include <string>
#include <string_view>

namespace castellan {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Of a file that should be text: Windows calls this encoding "Unicode". Told by its mark, or by its zero bytes.
bool isUtf16(std::string_view bytes);

/// Removes the first character from UTF-8 text, which must not be empty. A stray byte reads as U+FFFD.
char32_t takeCodePoint(std::string_view& text);

std::string toUtf8(char32_t codePoint);

/// Control characters become \u escapes, so that a file's text cannot drive a terminal.
std::string printable(std::string_view text);

/// ASCII letters only, as names and keywords are.
std::string lowerCase(std::string_view text);

/// `; did you mean "brick"?` if one of the names is near, and otherwise nothing.
std::string didYouMean(std::string_view word, std::span<const std::string> names);

}  // namespace castellan
