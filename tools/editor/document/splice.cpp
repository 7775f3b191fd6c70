#include "tools/editor/document/splice.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace castellan::editor {
namespace {

using Offset = std::uint32_t;

bool isBlank(char character) {
    return character == ' ' || character == '\t';
}

bool endsLine(char character) {
    return character == '\n' || character == '\r';
}

Offset beginOf(Json item) {
    return (item.key() ? item.key() : item).bytes().begin;
}

Offset pastBlanks(std::string_view text, Offset at) {
    while (isBlank(text[at])) ++at;
    return at;
}

/// Between two tokens: skips blanks, comments and, if asked, the ends of lines.
Offset pastGap(std::string_view text, Offset at, bool acrossLines) {
    while (true) {
        if (isBlank(text[at]) || (acrossLines && endsLine(text[at]))) {
            ++at;
        } else if (text.substr(at).starts_with("//")) {
            at = text.find_first_of(std::string_view("\r\n\0", 3), at);
            at += text[at] == '\0' ? 1 : 0;
        } else if (text.substr(at).starts_with("/*")) {
            at = text.find("*/", at + 2) + 2;
        } else {
            return at;
        }
    }
}

/// The last item may have one too.
std::optional<Offset> commaAfter(Json item) {
    const Offset next = pastGap(item.document().text(), item.bytes().end, true);
    return item.document().text()[next] == ',' ? std::optional(next) : std::nullopt;
}

/// Where the line begins, if only blanks come before `at` on it.
std::optional<Offset> lineStartBefore(std::string_view text, Offset at) {
    while (at > 0 && isBlank(text[at - 1])) --at;
    return at > 0 && endsLine(text[at - 1]) ? std::optional(at) : std::nullopt;
}

std::string newlineOf(std::string_view text) {
    const std::size_t first = text.find('\n');
    return first != text.npos && first > 0 && text[first - 1] == '\r' ? "\r\n" : "\n";
}

std::string marginOfLine(std::string_view text, Offset at) {
    const Offset start = text.find_last_of('\n', at) + 1;
    return std::string(text.substr(start, pastBlanks(text, start) - start));
}

std::string withNewlines(const std::string& value, std::string_view text) {
    if (value.find('\n') == value.npos) return value;
    const std::string newline = newlineOf(text);
    std::string converted;
    for (const char character : value) converted += character == '\n' ? newline : std::string(1, character);
    return converted;
}

void insertAt(Splices& splices, Offset at, std::string text) {
    splices.push_back({{at, at}, std::move(text)});
}

void fillEmpty(Splices& splices, Json container, std::span<const std::string> texts, bool onOwnLines) {
    const std::string_view text = container.document().text();
    const ByteRange bytes = container.bytes();
    const std::string margin = onOwnLines ? newlineOf(text) + marginOfLine(text, bytes.begin) : "";
    std::string items;
    for (const std::string& item : texts) {
        items += (items.empty() ? "" : onOwnLines ? "," : ", ") + margin + (onOwnLines ? "  " : "") + item;
    }
    insertAt(splices, bytes.begin + 1, lineStartBefore(text, bytes.end - 1) ? items : items + margin);
}

}  // namespace

Splices applySplices(std::string& text, Splices splices) {
    std::ranges::stable_sort(splices, {},
                             [](const Splice& splice) { return std::pair(splice.range.begin, splice.range.end); });
    std::string result;
    result.reserve(text.size() + splices.size());
    Offset copied = 0;
    for (Splice& splice : splices) {
        result.append(text, copied, splice.range.begin - copied);
        const auto begin = static_cast<Offset>(result.size());
        result += splice.text;
        copied = splice.range.end;
        splice = {{begin, static_cast<Offset>(result.size())},
                  text.substr(splice.range.begin, copied - splice.range.begin)};
    }
    text = std::move(result.append(text, copied));
    return splices;
}

void insertItems(Splices& splices, Json container, int position, std::span<const std::string> texts, bool onOwnLines) {
    if (texts.empty()) return;
    if (container.size() == 0) return fillEmpty(splices, container, texts, onOwnLines);
    const std::string_view text = container.document().text();
    const bool atEnd = position == container.size();
    const Json neighbour = container.at(atEnd ? position - 1 : position);
    const bool ownLine = lineStartBefore(text, beginOf(neighbour)).has_value();
    const bool tight = container.size() > 1 && text[beginOf(container.at(container.size() - 1)) - 1] == ',';
    const std::string gap = ownLine ? newlineOf(text) + marginOfLine(text, beginOf(neighbour)) : tight ? "" : " ";

    // New lines go after any comment at the end of the line before, and ahead of any that introduces the next item.
    Offset after = position == 0 ? container.bytes().begin + 1 : container.at(position - 1).bytes().end;
    const bool lacksComma = position > 0 && !commaAfter(container.at(position - 1));
    if (position > 0 && !lacksComma) after = pastGap(text, after, true) + 1;
    const Offset lineEnd = pastGap(text, after, false);
    const bool opensLine = ownLine && endsLine(text[lineEnd]);
    std::string items;
    for (const std::string& item : texts) items += opensLine || atEnd ? gap + item + ',' : item + ',' + gap;
    if (lacksComma) {
        items.pop_back();
        insertAt(splices, after, ",");
    }
    insertAt(splices, opensLine ? lineEnd : atEnd ? after : beginOf(neighbour), items);
}

void removeItems(Splices& splices, Json container, const std::function<bool(int position, Json item)>& isDoomed) {
    if (container.size() == 0) return;
    const std::string_view text = container.document().text();
    Json lastKept;
    bool strandsComma = false;
    int position = 0;
    for (const Json item : container) {
        if (!isDoomed(position++, item)) {
            lastKept = item;
            continue;
        }
        ByteRange range{beginOf(item), pastBlanks(text, item.bytes().end)};
        const std::optional<Offset> comma = commaAfter(item);
        strandsComma = !comma;
        if (text[range.end] == ',') {
            range.end = pastBlanks(text, range.end + 1);
        } else if (comma) {
            splices.push_back({{*comma, *comma + 1}, ""});
        }
        const std::optional<Offset> lineStart = lineStartBefore(text, range.begin);
        if (lineStart && endsLine(text[range.end])) {
            range = {*lineStart, range.end + (text.substr(range.end).starts_with("\r\n") ? 2 : 1)};
        }
        splices.push_back({range, ""});
    }
    if (!strandsComma || !lastKept) return;
    const Offset comma = pastGap(text, lastKept.bytes().end, true);
    const Offset next = pastBlanks(text, comma + 1);
    splices.push_back({{comma, text[next] == '/' ? comma + 1 : next}, ""});
}

void setMember(Splices& splices, Json object, std::string_view key, const std::string& value,
               std::span<const std::string_view> order) {
    const Json member = object[key];
    const std::string written = withNewlines(value, object.document().text());
    if (value.empty()) return removeItems(splices, object, [&](int, Json item) { return item == member; });
    if (member) return splices.push_back({member.bytes(), written});

    const auto rank = [&](std::string_view name) { return std::ranges::find(order, name); };
    int position = 0;
    for (const Json item : object) {
        const auto itemRank = rank(lowerCase(item.key().string()));
        if (itemRank != order.end() && itemRank > rank(key)) break;
        ++position;
    }
    insertItems(splices, object, position, std::array{jsonString(key) + ": " + written}, false);
}

}  // namespace castellan::editor
