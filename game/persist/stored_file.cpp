#include "game/persist/stored_file.hpp"

#include <fmt/core.h>

#include "engine/core/file_system.hpp"
#include "engine/core/system.hpp"
#include "game/content/map_keys.hpp"

namespace castellan {
namespace {

using nlohmann::json;

constexpr std::size_t kStoredLimitBytes = 128 * kMebibyte;
constexpr int kDeepestNesting = 16;

std::string textOf(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

/// Goes through a text without building anything, and stops if building it would take too much memory or stack.
class SizeCheck : public json::json_sax_t {
public:
    static bool passes(const std::string& text) {
        SizeCheck check;
        return json::sax_parse(text, &check);
    }

    bool null() override { return spend(1); }
    bool boolean(bool /*value*/) override { return spend(1); }
    bool number_integer(number_integer_t /*value*/) override { return spend(1); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return spend(1); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return spend(1); }
    bool string(string_t& /*value*/) override { return spend(kAllocationCost); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& /*name*/) override { return spend(kAllocationCost); }
    bool start_object(std::size_t /*size*/) override { return ++depth_ <= kDeepestNesting && spend(kAllocationCost); }
    bool start_array(std::size_t size) override { return start_object(size); }
    bool end_object() override { return --depth_ >= 0; }
    bool end_array() override { return end_object(); }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const json::exception& /*error*/) override {
        return false;
    }

private:
    static constexpr int kAllocationCost = 4;

    bool spend(int cost) { return (budget_ -= cost) >= 0; }

    int depth_ = 0;
    int budget_ = 20'000'000;  ///< Room for the longest demo, or for a save of the most things.
};

/// A body holds only whole numbers, and the library turns any other into one without looking at its range.
bool holdsFloat(const json& value) {
    return value.is_structured() ? std::any_of(value.begin(), value.end(), holdsFloat) : value.is_number_float();
}

std::string markOf(StoredKind kind) {
    return fmt::format("castellan-{}", kind.name);
}

bool isAbsoluteOnAnySystem(std::string_view path) {
    return path.starts_with('/') || path.find(":/") == 1;
}

}  // namespace

// FNV-1a. The library sorts keys, so the text does not depend on how the file was laid out.
std::string checksumOf(const json& value) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char byte : textOf(value)) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return fmt::format("{:016x}", hash);
}

void writeStored(const Path& file, StoredKind kind, int rulesVersion, const json& body) {
    const std::string text = fmt::format(R"({{"kind":"{}","format":{},"rules":{},"checksum":"{}","body":{}}})"
                                         "\n",
                                         markOf(kind), kind.format, rulesVersion, checksumOf(body), textOf(body));
    if (text.size() > kStoredLimitBytes || !SizeCheck::passes(text)) {
        throw InputError(
            Code::TooLarge,
            fmt::format("the {} would be too large to read back: the limit is {} MiB, or less if it is dense",
                        kind.name, kStoredLimitBytes / kMebibyte));
    }
    writeFileAtomically(file, text);
}

int readStored(const Path& file, StoredKind kind, const std::function<void(json& body)>& read) {
    const std::string text = readFile(file, kStoredLimitBytes);
    if (text.find(fmt::format("\"{}\"", markOf(kind))) == std::string::npos) {
        throw InputError(Code::BadFile, fmt::format("\"{}\" is not a Castellan {}", file.string(), kind.name));
    }
    int rulesVersion = 0;
    reportingDamage(file, kind, [&] {
        expect(SizeCheck::passes(text));
        json root = json::parse(text);
        expect(root.at("kind") == markOf(kind));
        if (root.at("format").get<double>() > kind.format) {
            throw InputError(
                Code::NewerFormat,
                fmt::format("\"{}\" is a {} of format {}, and this Castellan reads up to {}: update the game",
                            file.string(), kind.name, root["format"].dump(), kind.format));
        }
        expect(root.at("checksum") == checksumOf(root.at("body")) && root.at("rules").is_number_integer());
        expect(!holdsFloat(root["body"]));
        rulesVersion = root["rules"];
        read(root["body"]);
    });
    return rulesVersion;
}

void reportingDamage(const Path& file, StoredKind kind, const std::function<void()>& read) {
    const std::string message = fmt::format("the {} \"{}\" is damaged or cut short", kind.name, file.string());
    try {
        read();
    } catch (const json::exception&) {
        throw InputError(Code::BadFile, message);
    } catch (const Damaged&) {
        throw InputError(Code::BadFile, message);
    }
}

json textsJson(const std::vector<SourceText>& texts) {
    std::error_code unresolved;
    const Path maps = weakly_canonical(builtInFolder() / "maps", unresolved);
    std::vector<SourceText> portable = texts;
    for (SourceText& text : portable) {
        if (Path(text.path).is_relative()) continue;
        const Path within = weakly_canonical(Path(text.path), unresolved).lexically_relative(maps);
        if (within.empty() || *within.begin() == "..") return texts;
        text.path = ("maps" / within).generic_string();
    }
    return portable;
}

std::vector<SourceText> readTexts(const json& value) {
    auto texts = value.get<std::vector<SourceText>>();
    expect(!texts.empty());
    for (SourceText& text : texts) {
        if (text.path.starts_with("maps/")) text.path = absolutePath(builtInFolder() / text.path);
        if (isAbsoluteOnAnySystem(text.path)) text.path = absolutePath(text.path);
    }
    return texts;
}

void to_json(json& object, const SourceText& text) {
    object = {{"path", text.path}, {"text", text.text}};
    if (text.isCampaign) object["isCampaign"] = true;
}

void from_json(const json& object, SourceText& text) {
    text = {object.at("path"), object.at("text"), object.contains("isCampaign")};
}

void to_json(json& value, Difficulty difficulty) {
    value = kDifficultyNames[static_cast<int>(difficulty)];
}

void from_json(const json& value, Difficulty& difficulty) {
    const auto found = std::find(kDifficultyNames.begin(), kDifficultyNames.end(), value.get<std::string>());
    expect(found != kDifficultyNames.end());
    difficulty = static_cast<Difficulty>(found - kDifficultyNames.begin());
}

}  // namespace castellan
