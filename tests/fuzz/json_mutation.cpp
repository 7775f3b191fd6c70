#include "tests/fuzz/json_mutation.hpp"

#include <fmt/core.h>

#include <array>

namespace castellan::fuzz {
namespace {

constexpr std::size_t kLongestSample = 600;
constexpr std::array kOddValues{"null", "true", "false", "[]", "{}", "[[]]", R"("")", R"("\u0000")", R"("\u001b{}é")"};

const auto& anyOf(const auto& list, Rng& rng) {
    return list[rng.below(static_cast<int>(list.size()))];
}

void gather(Json value, std::vector<Json>& all) {
    if (value) all.push_back(value);
    for (const Json item : value) gather(item, all);
}

/// Close to the old one, or at the edge of some type or range.
double oddNumber(double old, Rng& rng) {
    constexpr std::array kEdges{0.0, 1e-9, 0.01, 0.5, 1.0, 20.0, 100.0, 1000.0, 30000.0, 1e6, 1e300};
    const double sign = rng.chance(1, 4) ? -1 : 1;
    switch (rng.below(4)) {
        case 0: return old + rng.between(-2, 2);
        case 1: return rng.below(40);
        case 2: return sign * anyOf(kEdges, rng);
        default: return sign * static_cast<double>(std::uint64_t{1} << rng.below(34)) - rng.below(2);
    }
}

/// Suits a grid's row.
std::string withOneCharacterChanged(std::string text, Rng& rng) {
    const char character = rng.chance(1, 2) ? anyOf(std::string_view("#.DGS=PXgs$e><^v@"), rng) : anyOf(text, rng);
    text[rng.below(static_cast<int>(text.size()))] = character;
    return jsonString(text);
}

}  // namespace

void JsonMutator::learn(const std::string& text) {
    Problems ignored;
    const JsonDocument document("", text, ignored);
    std::vector<Json> values;
    gather(document.root(), values);
    for (const Json value : values) {
        if (value.source().size() > kLongestSample) continue;
        const Sample sample{std::string(value.key().string()), std::string(value.source())};
        sourcesByKey_[sample.key].push_back(sample.source);
        if (value.key()) samples_.push_back(sample);
    }
}

std::string JsonMutator::replacement(Json value, Rng& rng) const {
    if (rng.chance(1, 10) || samples_.empty()) return anyOf(kOddValues, rng);
    if (value.isBoolean()) return value.boolean() ? "false" : "true";
    if (value.isNumber() && rng.chance(4, 5)) return fmt::format("{}", oddNumber(value.number(), rng));
    if (!value.string().empty() && rng.chance(1, value.key() ? 8 : 2)) {
        return withOneCharacterChanged(std::string(value.string()), rng);
    }
    const std::string_view comma = value.size() > 0 ? "," : "";
    if (value.isObject() && rng.chance(3, 4)) {
        const Sample& member = anyOf(samples_, rng);
        if (value[member.key]) return std::string(value[member.key].source());
        return fmt::format("{{{}:{}{}{}", jsonString(member.key), member.source, comma, value.source().substr(1));
    }
    if (value.isArray() && value.size() > 0 && rng.chance(1, 2)) {
        return fmt::format("[{},{}", value.at(rng.below(value.size())).source(), value.source().substr(1));
    }
    const auto alike = sourcesByKey_.find(std::string(value.key().string()));
    return alike != sourcesByKey_.end() && rng.chance(4, 5) ? anyOf(alike->second, rng) : anyOf(samples_, rng).source;
}

std::string JsonMutator::mutated(const std::string& text, Rng& rng) const {
    Problems ignored;
    const JsonDocument document("", text, ignored);
    std::vector<Json> values;
    gather(document.root(), values);
    if (values.empty()) return {};
    const Json value = anyOf(values, rng);
    const ByteRange bytes = value.bytes();
    if (rng.chance(1, 10) && text[bytes.end] == ',') {
        return text.substr(0, (value.key() ? value.key() : value).bytes().begin) + text.substr(bytes.end + 1);
    }
    return text.substr(0, bytes.begin) + replacement(value, rng) + text.substr(bytes.end);
}

}  // namespace castellan::fuzz
