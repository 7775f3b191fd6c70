#include "engine/core/json_builder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr std::size_t kMostDuplicatesReported = 100;

/// The first offset from `at` on that is neither white space nor a whole comment.
std::size_t skipBlanks(std::string_view text, std::size_t at) {
    while (at < text.size()) {
        const char c = text[at];
        if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
            ++at;
        } else if (c == '/' && text.substr(at, 2) == "//") {
            // The parser also ends such a comment at a zero byte.
            const std::size_t end = text.find_first_of(std::string_view("\r\n\0", 3), at);
            at = end == std::string_view::npos ? text.size() : end + 1;
        } else if (c == '/' && text.substr(at, 2) == "/*" && text.find("*/", at + 2) != std::string_view::npos) {
            at = text.find("*/", at + 2) + 2;
        } else {
            break;
        }
    }
    return at;
}

std::size_t endOfNumber(std::string_view text, std::size_t at) {
    const auto take = [&](char one, char other) {
        const bool found = at < text.size() && (text[at] == one || text[at] == other);
        at += found;
        return found;
    };
    const auto takeDigits = [&] {
        while (at < text.size() && text[at] >= '0' && text[at] <= '9') ++at;
    };
    take('-', '-');
    if (!take('0', '0')) takeDigits();
    if (take('.', '.')) takeDigits();
    if (take('e', 'E')) {
        take('+', '-');
        takeDigits();
    }
    return at;
}

/// Of a token that the parser has already accepted.
std::size_t endOfToken(std::string_view text, std::size_t at, JsonType type) {
    switch (type) {
        case JsonType::String:
            for (++at; text[at] != '"'; ++at) at += text[at] == '\\';
            return at + 1;
        case JsonType::Number: return endOfNumber(text, at);
        case JsonType::Boolean: return at + (text[at] == 't' ? 4 : 5);
        case JsonType::Null: return at + 4;
        default: return at + 1;
    }
}

}  // namespace

/// Receives nlohmann's events. They carry no position, so a cursor follows them through the text, token by token.
class JsonBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    JsonBuilder(JsonDocument& document, Problems& problems)
        : document_(document), text_(document.text()), nodes_(document.nodes_), problems_(problems) {
        if (text_.starts_with(kByteOrderMark)) cursor_ = kByteOrderMark.size();
        // Growing a large document step by step would take as long as parsing it.
        const std::size_t separators = std::ranges::count_if(text_, [](char c) { return c == ',' || c == ':'; });
        nodes_.reserve(std::min(separators + separators / 2, kJsonValueLimit));
        document_.strings_.reserve(text_.size());
    }

    void build() {
        if (text_.size() > kJsonLimitBytes) {
            fail(Code::TooLarge, 0, fmt::format("the file is over the limit of {} MiB", kJsonLimitBytes / kMebibyte));
        } else if (!nlohmann::json::sax_parse(text_, this, nlohmann::json::input_format_t::json, true, true)) {
            nodes_ = {};
        }
    }

    bool null() override { return add(JsonType::Null, 0); }
    bool boolean(bool value) override { return add(JsonType::Boolean, value); }
    bool number_integer(number_integer_t value) override { return add(JsonType::Number, static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(JsonType::Number, static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t&) override { return add(JsonType::Number, value); }
    bool binary(binary_t&) override { return false; }
    bool start_array(std::size_t) override { return open(JsonType::Array); }
    bool start_object(std::size_t) override { return open(JsonType::Object); }
    bool end_array() override { return close(); }

    bool end_object() override {
        const Json object(&document_, open_.back());
        close();
        reportDuplicates(object);
        return true;
    }

    bool string(string_t& value) override {
        if (!add(JsonType::String, static_cast<double>(document_.strings_.size()))) return false;
        nodes_.back().size = static_cast<std::uint32_t>(value.size());
        document_.strings_ += value;
        return true;
    }

    bool key(string_t& value) override {
        afterKey_ = string(value);
        --nodes_[open_.back()].size;
        return afterKey_;
    }

    bool parse_error(std::size_t bytesRead, const std::string&, const nlohmann::json::exception& error) override {
        const std::string_view reason = error.what();
        const std::size_t gap = skipBlanks(text_, cursor_);
        const bool separated = gap < text_.size() && !open_.empty() && text_[gap] == (afterKey_ ? ':' : ',') &&
                               (afterKey_ || nodes_[open_.back()].size > 0);
        const std::size_t at = separated ? skipBlanks(text_, gap + 1) : gap;
        const std::string_view rest = text_.substr(at);
        if (reason.find("invalid string") != std::string_view::npos) return badString(at, bytesRead - 1, reason);
        if (rest.empty()) return endsEarly();
        if (separated && !afterKey_ && (rest[0] == ']' || rest[0] == '}')) {
            return fail(Code::Syntax, gap, fmt::format("remove this comma: JSON allows none before \"{}\"", rest[0]));
        }
        return fail(Code::Syntax, at, explain(rest, separated));
    }

private:
    bool fail(Code code, std::size_t offset, std::string message) {
        problems_.push_back({code, document_.placeOf(offset), std::move(message)});
        return false;
    }

    bool add(JsonType type, double number) {
        std::size_t begin = skipBlanks(text_, cursor_);
        if (text_[begin] == ',' || text_[begin] == ':') begin = skipBlanks(text_, begin + 1);
        if (nodes_.size() == kJsonValueLimit) {
            return fail(Code::TooLarge, begin,
                        fmt::format("the file is over the limit of {} values (a grid's limit is 1024 x 1024)",
                                    kJsonValueLimit));
        }
        cursor_ = endOfToken(text_, begin, type);
        if (!open_.empty()) ++nodes_[open_.back()].size;
        const ByteRange bytes{static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(cursor_)};
        nodes_.push_back({bytes, number, 0, static_cast<std::uint32_t>(nodes_.size() + 1), type, afterKey_});
        afterKey_ = false;
        return true;
    }

    bool open(JsonType type) {
        if (!add(type, 0)) return false;
        open_.push_back(static_cast<std::uint32_t>(nodes_.size() - 1));
        return open_.size() <= kJsonDepthLimit ||
               fail(Code::TooLarge, cursor_ - 1,
                    fmt::format("brackets are nested past the limit of {} levels", kJsonDepthLimit));
    }

    bool close() {
        cursor_ = skipBlanks(text_, cursor_) + 1;
        nodes_[open_.back()].bytes.end = static_cast<std::uint32_t>(cursor_);
        nodes_[open_.back()].after = static_cast<std::uint32_t>(nodes_.size());
        open_.pop_back();
        return true;
    }

    void reportDuplicates(Json object) {
        keys_.clear();
        for (const Json value : object) keys_.emplace_back(value.key().string(), value.key().bytes().begin);
        std::sort(keys_.begin(), keys_.end());
        for (std::size_t i = 1; i < keys_.size() && duplicates_ < kMostDuplicatesReported; ++i) {
            if (keys_[i].first != keys_[i - 1].first) continue;
            ++duplicates_;
            fail(Code::DuplicateKey, keys_[i].second,
                 fmt::format("\"{:.60}\" was already given on line {}; keep one of the two", keys_[i].first,
                             document_.placeOf(keys_[i - 1].second).line));
        }
    }

    bool endsEarly() {
        if (open_.empty()) return fail(Code::Syntax, cursor_, "the file is empty; it should hold JSON");
        const std::size_t bracket = nodes_[open_.back()].bytes.begin;
        return fail(Code::Syntax, cursor_,
                    fmt::format("the file ends before the \"{}\" on line {} is closed", text_[bracket],
                                document_.placeOf(bracket).line));
    }

    bool badString(std::size_t quote, std::size_t fault, std::string_view reason) {
        if (fault >= text_.size() || text_[fault] == '\n' || text_[fault] == '\r') {
            return fail(Code::Syntax, quote, "this text has no closing quote on its line");
        }
        if (reason.find("ill-formed UTF-8") != std::string_view::npos) {
            return fail(Code::Syntax, fault, "this is not UTF-8; save the file as UTF-8 JSON");
        }
        if (reason.find("control character") != std::string_view::npos) {
            return fail(Code::Syntax, fault, "text cannot hold a tab or other control character; use a space");
        }
        return fail(Code::Syntax, text_.rfind('\\', fault), R"(write a backslash as \\, or use / in a path)");
    }

    std::string explain(std::string_view rest, bool separated) const {
        const bool opensValue = std::string_view("\"[{-0123456789").find(rest[0]) != std::string_view::npos;
        const bool leadingZero = !separated && cursor_ > 0 && text_[cursor_ - 1] == '0' &&
                                 rest.data() == text_.data() + cursor_ && rest[0] >= '0' && rest[0] <= '9';
        if (nodes_.empty() || rest[0] == '\0') return "this is not UTF-8 JSON, which starts with \"{\" or \"[\"";
        if (open_.empty()) return "the JSON has already ended; look for a closing bracket too many before this";
        if (leadingZero) return "a number cannot start with 0; drop the zero, or put the number in quotes";
        if (rest.starts_with("/*")) return "this comment is never closed with */";
        if (rest[0] == '#') return "a comment starts with //, and a colour goes in double quotes";
        if (rest[0] == '\'' || rest.starts_with("“") || rest.starts_with("”") || rest.starts_with("‘")) {
            return "JSON needs straight double quotes (\") here";
        }
        const JsonDocument::Node& container = nodes_[open_.back()];
        const bool inObject = container.type == JsonType::Object;
        if (afterKey_ && !separated) return "a colon is missing before this";
        const bool afterValue = !afterKey_ && !separated && container.size > 0;
        if (afterValue && opensValue) return "a comma is missing before this";
        const std::string found = toUtf8(takeCodePoint(rest));
        const std::string shown = found == "\u00A0" ? "a non-breaking space" : '"' + found + '"';
        if (afterValue) return fmt::format("expected a comma or \"{}\", not {}", inObject ? '}' : ']', shown);
        if (inObject && !afterKey_) return fmt::format("expected a key in double quotes, not {}", shown);
        if (opensValue) return "this number cannot be read";
        return fmt::format("expected a number, true, false or text in double quotes, not {}", shown);
    }

    JsonDocument& document_;
    std::string_view text_;
    std::vector<JsonDocument::Node>& nodes_;
    Problems& problems_;
    std::size_t cursor_ = 0;  ///< Just past the last token accepted.
    bool afterKey_ = false;
    std::vector<std::uint32_t> open_;
    std::vector<std::pair<std::string_view, std::uint32_t>> keys_;
    std::size_t duplicates_ = 0;
};

void buildJson(JsonDocument& document, Problems& problems) {
    JsonBuilder(document, problems).build();
}

}  // namespace castellan
