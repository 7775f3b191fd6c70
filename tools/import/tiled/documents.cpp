#include "tools/import/tiled/documents.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "game/content/reading/validator.hpp"
#include "tools/import/importers.hpp"

namespace castellan {
namespace {

constexpr std::size_t kInputLimit = 25'000;
constexpr std::size_t kLongestTiledPath = 4096;
constexpr int kKeyLimit = 200;

}  // namespace

SharedJson parseDocument(const Path& file, std::string bytes) {
    const bool translated = isXml(bytes);
    Problems problems;
    auto document =
        std::make_shared<JsonDocument>(file.string(), translated ? tiledXmlAsJson(bytes) : std::move(bytes), problems);
    if (problems.empty()) return document;
    const Problem& first = problems.front();
    const std::string place = fmt::format("line {}, column {}: ", first.place.line, first.place.column);
    throw InputError(first.code, (translated ? "" : place) + first.message);
}

Path TiledDocuments::resolve(Json path) {
    const std::string written = withForwardSlashes(path.string().substr(0, kLongestTiledPath));
    Path file = finder_.find(Path(path.document().file()).parent_path(), written);
    inputs.insert(file);
    if (inputs.size() <= kInputLimit) return file;
    throw InputError(Code::TooLarge, fmt::format("it names more than the limit of {} files", kInputLimit));
}

Json TiledDocuments::open(Json path, std::string_view kind) {
    const auto [known, isNew] = documents_.try_emplace(resolve(path));
    try {
        if (isNew) {
            std::string bytes = readFile(known->first, kJsonLimitBytes);
            if (bytes_ += bytes.size(); bytes_ > kJsonLimitBytes) {
                throw InputError(Code::TooLarge, fmt::format("its tilesets and templates are over the limit of {} MiB",
                                                             kJsonLimitBytes / kMebibyte));
            }
            const SharedJson document = parseDocument(known->first, std::move(bytes));
            checkKeyCounts(document->root());
            known->second = document;
        }
    } catch (const InputError& error) {
        if (error.code == Code::TooLarge) throw;
        faults.insert(fmt::format("left out the {} {}: {}", kind, excerpt(path), error.what()));
    }
    return known->second ? known->second->root() : Json();
}

void checkKeyCounts(Json value) {
    // Before version 1.2 these were objects, with a key for each tile or property. They are read once.
    const std::string_view key = value.key().string();
    const bool isList = key == "tiles" || key == "properties" || key.starts_with("tileprop") || key == "propertytypes";
    if (value.isObject() && value.size() > kKeyLimit && !isList)
        throw InputError(Code::TooLarge, fmt::format("an object is over the limit of {} keys", kKeyLimit));
    if (key == "data") return;
    for (const Json item : value) checkKeyCounts(item);
}

double bounded(Json number) {
    return std::clamp(number.number(), -1e9, 1e9);
}

std::string classOf(Json object) {
    const Json name = object["class"].string().empty() ? object["type"] : object["class"];
    return lowerCase(name.string().substr(0, kNameLimitBytes));
}

std::string fromBase64(std::string_view text) {
    constexpr std::string_view kDigits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::uint32_t bits = 0;
    int bitCount = 0;
    for (const char c : text) {
        if (c == '=' || std::isspace(c & 0xFF) != 0) continue;
        const std::size_t digit = kDigits.find(c);
        if (digit == std::string_view::npos) throw InputError(Code::BadFile, "its data is not Base64");
        bits = bits << 6 | static_cast<std::uint32_t>(digit);
        bitCount += 6;
        if (bitCount < 8) continue;
        bitCount -= 8;
        bytes += static_cast<char>(bits >> bitCount);
    }
    return bytes;
}

}  // namespace castellan
