#pragma once

// Not core.h: clang++ cannot link to the format_to of a library that g++ built.
#include <fmt/format.h>

#include <array>
#include <concepts>
#include <string_view>
#include "engine/gfx/font.hpp"

namespace castellan {

/// A line of UTF-8 that holds its own bytes, so that making one each frame allocates nothing.
/// The characters that do not fit are left off.
class ShortText {
public:
    static constexpr std::size_t kMostBytes = 255;

    ShortText() = default;
    ShortText(const std::convertible_to<std::string_view> auto& text) { append(text); }

    void append(std::string_view text);

    std::string_view view() const { return {bytes_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    std::array<char, kMostBytes> bytes_{};
    std::size_t size_ = 0;
};

template <class... Values>
ShortText shortText(fmt::format_string<Values...> format, Values&&... values) {
    // The spare byte shows whether the cut falls inside a character.
    std::array<char, ShortText::kMostBytes + 1> bytes{};
    const char* end = fmt::format_to_n(bytes.data(), bytes.size(), format, std::forward<Values>(values)...).out;
    return std::string_view(bytes.data(), end - bytes.data());
}

/// The text, cut short with dots if it is wider than that.
ShortText fitted(const Font& font, std::string_view text, int width);

/// Only an ASCII letter is changed.
ShortText capitalised(std::string_view text);

/// "12:05"
ShortText clockText(int seconds);

}  // namespace castellan
