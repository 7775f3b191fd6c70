#include "engine/core/json.hpp"

#include <algorithm>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr std::size_t kBytesPerCheckpoint = 256;

bool sameButForCase(std::string_view a, std::string_view b) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c; };
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](char x, char y) { return lower(x) == lower(y); });
}

}  // namespace

JsonType Json::type() const {
    return *this ? document_->nodes_[index_].type : JsonType::Absent;
}

bool Json::boolean() const {
    return isBoolean() && document_->nodes_[index_].number != 0;
}

double Json::number() const {
    return isNumber() ? document_->nodes_[index_].number : 0;
}

std::string_view Json::string() const {
    if (!isString()) return {};
    const JsonDocument::Node& node = document_->nodes_[index_];
    return std::string_view(document_->strings_).substr(static_cast<std::size_t>(node.number), node.size);
}

Json::Iterator Json::begin() const {
    return *this ? Iterator{document_, index_ + 1, isObject()} : Iterator();
}

Json::Iterator Json::end() const {
    return *this ? Iterator{document_, document_->nodes_[index_].after, isObject()} : Iterator();
}

Json::Iterator& Json::Iterator::operator++() {
    index = document->nodes_[index + keyNodes].after;
    return *this;
}

int Json::size() const {
    return isArray() || isObject() ? static_cast<int>(document_->nodes_[index_].size) : 0;
}

Json Json::at(int position) const {
    for (const Json item : *this) {
        if (position-- == 0) return item;
    }
    return {};
}

Json Json::operator[](std::string_view key) const {
    if (!isObject()) return {};
    for (const Json value : *this) {
        if (sameButForCase(value.key().string(), key)) return value;
    }
    return {};
}

Json Json::member(std::string_view key) const {
    if (!isObject()) return {};
    for (const Json value : *this) {
        if (value.key().string() == key) return value;
    }
    return {};
}

Json Json::key() const {
    return *this && document_->nodes_[index_].hasKey ? Json(document_, index_ - 1) : Json();
}

ByteRange Json::bytes() const {
    return *this ? document_->nodes_[index_].bytes : ByteRange();
}

std::string_view Json::source() const {
    return *this ? std::string_view(document_->text_).substr(bytes().begin, bytes().end - bytes().begin) : "";
}

Place Json::place() const {
    return document_->placeOf(bytes().begin);
}

JsonDocument::JsonDocument(std::string file, std::string text, Problems& problems)
    : file_(std::move(file)), text_(std::move(text)), checkpoints_(1) {
    if (text_.starts_with(kByteOrderMark)) checkpoints_[0].column = 0;
    for (std::size_t end = kBytesPerCheckpoint; end <= text_.size(); end += kBytesPerCheckpoint) {
        checkpoints_.push_back(advanced(checkpoints_.back(), end - kBytesPerCheckpoint, end));
    }
    parse(problems);
}

JsonDocument::Checkpoint JsonDocument::advanced(Checkpoint from, std::size_t begin, std::size_t end) const {
    for (std::size_t i = begin; i < end; ++i) {
        const bool endsLine = text_[i] == '\n' || (text_[i] == '\r' && text_[i + 1] != '\n');
        const bool startsCharacter = (text_[i] & 0xC0) != 0x80;
        from = endsLine ? Checkpoint{from.line + 1, 1} : Checkpoint{from.line, from.column + startsCharacter};
    }
    return from;
}

Place JsonDocument::placeOf(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const std::size_t index = offset / kBytesPerCheckpoint;
    const Checkpoint at = advanced(checkpoints_[index], index * kBytesPerCheckpoint, offset);
    return {file_, at.line, std::max(at.column, 1)};
}

std::vector<ByteRange> characterBytes(Json string) {
    std::vector<ByteRange> ranges;
    std::uint32_t begin = string.bytes().begin + 1;
    for (std::string_view rest = string.string(); !rest.empty(); begin = ranges.back().end) {
        const std::size_t before = rest.size();
        const bool needsSurrogates = takeCodePoint(rest) > 0xFFFF;
        const char* written = &string.document().text()[begin];
        const std::size_t escapeLength = written[1] != 'u' ? 2 : needsSurrogates ? 12 : 6;
        const std::size_t length = written[0] == '\\' ? escapeLength : before - rest.size();
        ranges.push_back({begin, static_cast<std::uint32_t>(begin + length)});
    }
    return ranges;
}

std::string jsonString(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (c == '"' || c == '\\' || c == '\n') escaped += '\\';
        escaped += c == '\n' ? 'n' : c;
    }
    return '"' + printable(escaped) + '"';
}

}  // namespace castellan
