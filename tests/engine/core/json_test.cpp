#include "engine/core/json.hpp"

#include <nlohmann/json.hpp>

#include "engine/core/rng.hpp"
#include "tests/support/catch.hpp"

using namespace castellan;

namespace {

void checkRefused(const std::string& text, Code code, int line, int column, const std::string& words) {
    Problems problems;
    const JsonDocument document("f", text, problems);
    CAPTURE(text.substr(0, 80));
    REQUIRE(problems.size() == 1);
    CAPTURE(describe(problems[0]));
    CHECK(problems[0].code == code);
    CHECK(problems[0].place == Place{"f", line, column});
    CHECK(problems[0].message.find(words) != std::string::npos);
}

nlohmann::json copyOf(Json value) {
    if (value.isNumber()) return value.number();
    if (value.isString()) return value.string();
    if (value.isBoolean()) return value.boolean();
    if (!value.isArray() && !value.isObject()) return nullptr;
    nlohmann::json copy = value.isArray() ? nlohmann::json::array() : nlohmann::json::object();
    for (const Json item : value) {
        (value.isArray() ? copy[copy.size()] : copy[std::string(item.key().string())]) = copyOf(item);
    }
    return copy;
}

}  // namespace

TEST_CASE("a JSON value knows where it was written") {
    Problems problems;
    const JsonDocument document("f", "\xEF\xBB\xBF{\"é\": /* , */ [1e1, true,null], // \"x\"\r\n \"Key\" : \"a\\\"\"}",
                                problems);
    const Json root = document.root();
    CHECK(problems.empty());
    CHECK(root.size() == 2);
    CHECK(root.place() == Place{"f", 1, 1});
    CHECK(root["é"].source() == "[1e1, true,null]");
    CHECK(root["é"].at(0).number() == 10);
    CHECK(root["é"].at(1).boolean());
    CHECK(root["é"].at(2).place() == Place{"f", 1, 26});
    CHECK(root["key"].string() == "a\"");
    CHECK(root["key"].key().place() == Place{"f", 2, 2});
    CHECK_FALSE(root.member("key"));
    CHECK_FALSE(root["none"]["deeper"].at(3));
}

TEST_CASE("places are right all through a long file") {
    Rng rng{1};
    std::string text = "[";
    std::vector<Place> expected;
    Place next{"f", 1, 2};
    for (int i = 0; i < 500; ++i) {
        expected.push_back(next);
        const bool endsLine = rng.chance(1, 30);
        text += endsLine ? "\"€\",\r\n" : "\"€\",";
        next = endsLine ? Place{"f", next.line + 1, 1} : Place{"f", next.line, next.column + 4};
    }
    Problems problems;
    const JsonDocument document("f", text + "0]", problems);
    for (int i = 0; i < 500; ++i) REQUIRE(document.root().at(i).place() == expected[i]);
}

TEST_CASE("a slip in JSON is named, at its place") {
    checkRefused("", Code::Syntax, 1, 1, "empty");
    checkRefused("[1,\n2,,\n]", Code::Syntax, 2, 3, "not \",\"");
    checkRefused("[,]", Code::Syntax, 1, 2, "not \",\"");
    checkRefused("{\"a\":,}", Code::Syntax, 1, 6, "not \",\"");
    checkRefused("[\"a\"\n \"b\"]", Code::Syntax, 2, 2, "comma is missing");
    checkRefused("{\"a\" 1}", Code::Syntax, 1, 6, "colon");
    checkRefused("{a: 1}", Code::Syntax, 1, 2, "key in double quotes");
    checkRefused("{\"a\": 'b'}", Code::Syntax, 1, 7, "straight double quotes");
    checkRefused("[“a”]", Code::Syntax, 1, 2, "straight double quotes");
    checkRefused("[\"a,\n\"b\"]", Code::Syntax, 1, 2, "no closing quote");
    checkRefused(R"(["art\wall.png"])", Code::Syntax, 1, 6, R"(use / in a path: "art/wall.png")");
    checkRefused(R"(["C:\users\b.png"])", Code::Syntax, 1, 5, R"("C:/users/b.png")");
    checkRefused(R"(["art\"])", Code::Syntax, 1, 2, "backslash");
    checkRefused(R"(["\ud83d!"])", Code::Syntax, 1, 3, "half of a character");
    checkRefused("[\"a\tb\"]", Code::Syntax, 1, 4, "tab");
    checkRefused("[\"caf\xE9\"]", Code::Syntax, 1, 6, "UTF-8");
    checkRefused(std::string("\xFF\xFE[\0]\0", 6), Code::Syntax, 1, 1, "UTF-16");
    checkRefused(std::string("[\0]\0", 4), Code::Syntax, 1, 1, "UTF-16");
    checkRefused("[001]", Code::Syntax, 1, 3, "cannot start with 0");
    checkRefused("{\n\"a\": [1", Code::Syntax, 2, 8, "\"[\" on line 2");
    checkRefused("[1]]", Code::Syntax, 1, 4, "already ended");
    checkRefused("{\"a\": 1,\n\"a\": 2}", Code::DuplicateKey, 2, 1, "line 1");
}

TEST_CASE("JSON past a limit is refused") {
    Problems problems;
    CHECK(JsonDocument("f", std::string(64, '[') + std::string(64, ']'), problems).root());
    checkRefused(std::string(100'000, '['), Code::TooLarge, 1, 65, "64");
    checkRefused(std::string(kJsonLimitBytes + 1, ' '), Code::TooLarge, 1, 1, "32 MiB");
}

TEST_CASE("damaged JSON is read as another parser reads it, or has a problem") {
    const std::string good =
        R"({"a": [1.5e3, -20, 0.25E-2, "x\n\u00e9\ud83d\ude00é€\/"], /* c */ "b": {"c": null, "d": [false, true, {}]}} // e)";
    const std::string pieces = "{}[],:\"\\/*\n019-+.eu \t\xC3\xC0\xED\x80";
    Rng rng{2};
    for (int round = 0; round < 10'000; ++round) {
        std::string text = good.substr(0, rng.between(1, 4 * static_cast<int>(good.size())));
        text[rng.below(static_cast<int>(text.size()))] = pieces[rng.below(static_cast<int>(pieces.size()))];
        Problems problems;
        const JsonDocument document("f", text, problems);
        CAPTURE(text);
        REQUIRE(static_cast<bool>(document.root()) == problems.empty());
        const nlohmann::json expected = nlohmann::json::parse(text, nullptr, false, true);
        const bool trailingComma = text.find(",  }") != std::string::npos || text.find(",]") != std::string::npos;
        if (!trailingComma) REQUIRE(static_cast<bool>(document.root()) == !expected.is_discarded());
        if (!expected.is_discarded()) REQUIRE(copyOf(document.root()) == expected);
    }
}

TEST_CASE("text written as JSON reads back the same") {
    const std::string text("a\"\\\n\t\x1b\0é😀", 13);
    Problems problems;
    CHECK(JsonDocument("f", jsonString(text), problems).root().string() == text);
    CHECK(jsonString("\x1b\xFF") == "\"\\u001b\uFFFD\"");
}

TEST_CASE("a comma may come before a closing bracket") {
    Problems problems;
    const JsonDocument document("f", "{\"a\": [1, 2, /* , */ ], \"b\": {\"c\": \",]\",}, // ,\n}", problems);
    CHECK(problems.empty());
    CHECK(document.root().size() == 2);
    CHECK(document.root()["a"].size() == 2);
    CHECK(document.root()["a"].source() == "[1, 2, /* , */ ]");
    CHECK(document.root()["b"]["c"].string() == ",]");
}
