// A recursive descent over JSON as people type it. nlohmann's parser, which reads what only programs write, refuses a
// comma before a closing bracket, gives no value's place, and quotes in an error all that it skipped on the way there.
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "engine/core/json.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr std::size_t kMostDuplicatesReported = 100;
constexpr std::size_t kLongestPathQuoted = 120;

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool opensValue(char c) {
    return c == '"' || c == '[' || c == '{' || c == '-' || isDigit(c);
}

}  // namespace

/// Each step returns false once it has reported a problem that ends the parse.
class JsonParser {
public:
    JsonParser(JsonDocument& document, Problems& problems)
        : document_(document), text_(document.text_), nodes_(document.nodes_), problems_(problems) {}

    bool parse() {
        if (text_.size() > kJsonLimitBytes) {
            return fail(0, fmt::format("the file is over the limit of {} MiB", kJsonLimitBytes / kMebibyte),
                        Code::TooLarge);
        }
        if (isUtf16(text_)) return fail(0, "this is UTF-16 text; save the file as UTF-8");
        // Growing a large document step by step would take as long as parsing it.
        const std::size_t separators = std::ranges::count_if(text_, [](char c) { return c == ',' || c == ':'; });
        nodes_.reserve(std::min(separators + separators / 2, kJsonValueLimit));
        document_.strings_.reserve(text_.size());
        take(kByteOrderMark);
        if (!value(false)) return false;
        return next() == '\0' ||
               fail(at_, "the JSON has already ended; look for a closing bracket too many before this");
    }

private:
    std::string_view rest() const { return std::string_view(text_).substr(at_); }

    bool take(std::string_view word) {
        const bool found = rest().starts_with(word);
        if (found) at_ += word.size();
        return found;
    }

    /// Skips white space and whole comments. Zero at the end of the text.
    char next() {
        for (;;) {
            const char c = text_[at_];
            if (c == ' ' || c == '\n' || c == '\r' || c == '\t') {
                ++at_;
            } else if (c == '/' && text_[at_ + 1] == '/') {
                while (at_ < text_.size() && text_[at_] != '\n' && text_[at_] != '\r') ++at_;
            } else if (c == '/' && text_[at_ + 1] == '*' && text_.find("*/", at_ + 2) != std::string::npos) {
                at_ = text_.find("*/", at_ + 2) + 2;
            } else {
                return c;
            }
        }
    }

    bool value(bool hasKey) {
        const char first = next();
        if (nodes_.size() == kJsonValueLimit) {
            return fail(
                at_,
                fmt::format("the file is over the limit of {} values (a grid's limit is 1024 x 1024)", kJsonValueLimit),
                Code::TooLarge);
        }
        const auto index = static_cast<std::uint32_t>(nodes_.size());
        nodes_.push_back({.bytes = {static_cast<std::uint32_t>(at_), 0}, .hasKey = hasKey});
        const bool read = first == '[' || first == '{'     ? container(index)
                          : first == '"'                   ? string(nodes_.back())
                          : first == '-' || isDigit(first) ? number(nodes_.back())
                                                           : keyword(nodes_.back());
        if (!read) return false;
        nodes_[index].bytes.end = valueEnd_ = static_cast<std::uint32_t>(at_);
        nodes_[index].after = static_cast<std::uint32_t>(nodes_.size());
        if (first == '{') reportDuplicates(Json(&document_, index));
        return true;
    }

    bool container(std::uint32_t index) {
        if (brackets_.size() == kJsonDepthLimit) {
            return fail(at_, fmt::format("brackets are nested past the limit of {} levels", kJsonDepthLimit),
                        Code::TooLarge);
        }
        const bool isObject = text_[at_] == '{';
        const char closing = isObject ? '}' : ']';
        nodes_[index].type = isObject ? JsonType::Object : JsonType::Array;
        brackets_.push_back(at_++);
        valueEnd_ = static_cast<std::uint32_t>(at_);
        while (next() != closing) {
            if ((isObject && !key()) || !value(isObject)) return false;
            ++nodes_[index].size;
            if (next() == closing) break;
            if (opensValue(next())) return fail(at_, "a comma is missing before this");
            if (!take(",")) return expected(fmt::format("a comma or \"{}\"", closing));
        }
        brackets_.pop_back();
        ++at_;
        return true;
    }

    bool key() {
        if (next() != '"') return expected("a key in double quotes");
        if (!value(false)) return false;
        if (opensValue(next())) return fail(at_, "a colon is missing before this");
        return take(":") || expected("a colon");
    }

    bool keyword(JsonDocument::Node& node) {
        if (take("null")) return true;
        node.type = JsonType::Boolean;
        node.number = take("true");
        return node.number != 0 || take("false") || expected("a number, true, false or text in double quotes");
    }

    bool number(JsonDocument::Node& node) {
        const std::size_t begin = at_;
        const auto digits = [this] {
            const std::size_t first = at_;
            while (isDigit(text_[at_])) ++at_;
            return at_ > first;
        };
        take("-");
        if (text_[at_] == '0' && isDigit(text_[at_ + 1])) {
            return fail(at_ + 1, "a number cannot start with 0; drop the zero, or put the number in quotes");
        }
        bool whole = digits() && (!take(".") || digits());
        if (take("e") || take("E")) {
            if (!take("+")) take("-");
            whole = whole && digits();
        }
        node.type = JsonType::Number;
        return (whole && std::from_chars(&text_[begin], &text_[at_], node.number).ec == std::errc()) ||
               fail(begin, "this number cannot be read");
    }

    bool string(JsonDocument::Node& node) {
        std::string& strings = document_.strings_;
        const std::size_t quote = at_++;
        const std::size_t first = strings.size();
        while (text_[at_] != '"') {
            const auto c = static_cast<unsigned char>(text_[at_]);
            if (at_ == text_.size() || c == '\n' || c == '\r') return unclosed(quote);
            if (c < ' ') return fail(at_, "text cannot hold a tab or other control character; use a space");
            if (c == '\\') {
                if (!escape(quote)) return false;
            } else if (c < 0x80) {
                strings += text_[at_++];
            } else {
                std::string_view bytes = rest();
                const std::string character = toUtf8(takeCodePoint(bytes));
                if (!take(character)) return fail(at_, "this is not UTF-8; save the file as UTF-8 JSON");
                strings += character;
            }
        }
        ++at_;
        node.type = JsonType::String;
        node.number = static_cast<double>(first);
        node.size = static_cast<std::uint32_t>(strings.size() - first);
        return true;
    }

    bool escape(std::size_t quote) {
        const std::size_t backslash = at_;
        if (const std::size_t kind = std::string_view(R"("\/bfnrt)").find(text_[at_ + 1]);
            kind != std::string_view::npos) {
            document_.strings_ += "\"\\/\b\f\n\r\t"[kind];
            at_ += 2;
            return true;
        }
        std::optional<char32_t> code = codeUnit();
        if (!code) return badEscape(quote, backslash);
        if (*code >= 0xD800 && *code < 0xE000) {
            const char32_t low = codeUnit().value_or(0);
            if (*code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) {
                return fail(backslash, "this escape is only half of a character; type the character itself");
            }
            code = 0x10000 + ((*code - 0xD800) << 10) + (low - 0xDC00);
        }
        document_.strings_ += toUtf8(*code);
        return true;
    }

    std::optional<char32_t> codeUnit() {
        unsigned unit = 0;
        if (!take("\\u") || rest().size() < 4) return std::nullopt;
        if (std::from_chars(&text_[at_], &text_[at_ + 4], unit, 16).ptr != &text_[at_ + 4]) return std::nullopt;
        at_ += 4;
        return unit;
    }

    void reportDuplicates(Json object) {
        keys_.clear();
        for (const Json value : object) keys_.emplace_back(value.key().string(), value.key().bytes().begin);
        std::sort(keys_.begin(), keys_.end());
        for (std::size_t i = 1; i < keys_.size() && duplicates_ < kMostDuplicatesReported; ++i) {
            if (keys_[i].first != keys_[i - 1].first) continue;
            ++duplicates_;
            fail(keys_[i].second,
                 fmt::format("\"{:.60}\" was already given on line {}; keep one of the two", keys_[i].first,
                             document_.placeOf(keys_[i - 1].second).line),
                 Code::DuplicateKey);
        }
    }

    bool fail(std::size_t offset, std::string message, Code code = Code::Syntax) {
        problems_.push_back({code, document_.placeOf(offset), std::move(message)});
        return false;
    }

    bool unclosed(std::size_t quote) {
        const bool escapedQuote =
            std::string_view(text_).substr(quote, at_ - quote).find("\\\"") != std::string_view::npos;
        return fail(quote, escapedQuote
                               ? R"(this text has no closing quote, as \" does not end it; write a backslash as \\)"
                               : "this text has no closing quote on its line");
    }

    /// Nearly always a path from Windows, so the mend shows it with slashes.
    bool badEscape(std::size_t quote, std::size_t backslash) {
        std::string path = text_.substr(quote + 1, kLongestPathQuoted);
        const std::size_t end = path.find_first_of("\"\r\n");
        path.resize(end == std::string::npos ? 0 : end);
        std::ranges::replace(path, '\\', '/');
        return fail(
            backslash,
            fmt::format(
                R"(a single backslash starts an escape in JSON, and this is not one; write it as \\, or use / in a path{})",
                path.empty() ? "" : ": \"" + path + '"'));
    }

    bool expected(std::string_view what) {
        std::string_view found = rest();
        if (found.empty() && brackets_.empty()) return fail(0, "the file is empty; it should hold JSON");
        if (found.empty()) {
            return fail(valueEnd_, fmt::format("the file ends before the \"{}\" on line {} is closed",
                                               text_[brackets_.back()], document_.placeOf(brackets_.back()).line));
        }
        if (found.starts_with("/*")) return fail(at_, "this comment is never closed with */");
        const char32_t c = takeCodePoint(found);
        if (brackets_.empty() || c == 0) return fail(at_, R"(this is not UTF-8 JSON, which starts with "{" or "[")");
        if (c == '#') return fail(at_, "a comment starts with //, and a colour goes in double quotes");
        if (c == '\'' || c == U'“' || c == U'”' || c == U'‘')
            return fail(at_, "JSON needs straight double quotes (\") here");
        return fail(
            at_, fmt::format("expected {}, not {}", what, c == 0xA0 ? "a non-breaking space" : '"' + toUtf8(c) + '"'));
    }

    JsonDocument& document_;
    const std::string& text_;  ///< The zero at its end stops every scan.
    std::vector<JsonDocument::Node>& nodes_;
    Problems& problems_;
    std::size_t at_ = 0;
    std::uint32_t valueEnd_ = 0;         ///< Just past the last value or opening bracket.
    std::vector<std::size_t> brackets_;  ///< Where those still open were written.
    std::vector<std::pair<std::string_view, std::uint32_t>> keys_;
    std::size_t duplicates_ = 0;
};

void JsonDocument::parse(Problems& problems) {
    if (!JsonParser(*this, problems).parse()) nodes_ = {};
}

}  // namespace castellan
