#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The names and numbers in other programs' files.
namespace castellan {

std::string_view trimmed(std::string_view text, std::string_view unwanted = " \t\r\n");

/// Removes the text up to the first separator, and that too.
std::string_view takeWord(std::string_view& text, std::string_view separators);

/// True of empty text too.
bool isAllDigits(std::string_view text);

/// A finite number, with nothing else but white space.
std::optional<double> parseNumber(std::string_view text);

/// "floorHeight", "floor_height" and "Floor height" are all "floorheight".
std::string looseName(std::string_view name);

/// `"a", "b" and 3 more`
std::string listOf(const std::vector<std::string>& names);

}  // namespace castellan
