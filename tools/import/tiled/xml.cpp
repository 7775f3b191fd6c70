#include "tools/import/importers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <pugixml.hpp>

#include "engine/core/text.hpp"
#include "game/content/reading/validator.hpp"
#include "tools/import/words.hpp"

namespace castellan {
namespace {

using Element = pugi::xml_node;

/// Each element within another is two levels of JSON.
constexpr int kXmlDepthLimit = kJsonDepthLimit / 2 - 2;

bool isAmong(std::string_view word, Words words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string placeIn(std::string_view bytes, std::ptrdiff_t offset) {
    const std::string_view before = bytes.substr(0, std::max<std::ptrdiff_t>(offset, 0));
    const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                       std::ranges::count_if(before.substr(before.rfind('\n') + 1), startsCharacter) + 1);
}

class XmlTranslator {
public:
    explicit XmlTranslator(std::string_view bytes) : bytes_(bytes) {}

    void object(Element element, int depth) {
        if (depth > kXmlDepthLimit)
            fail(element, fmt::format("elements nest over the limit of {} deep", kXmlDepthLimit), Code::TooLarge);
        if (json.size() > kJsonLimitBytes)
            fail(element, fmt::format("as JSON, it is over the limit of {} MiB", kJsonLimitBytes / kMebibyte),
                 Code::TooLarge);
        const std::string_view tag = element.name();
        json += '{';
        attributes(element);
        if (isAmong(tag, {"map", "group"}))
            list("layers", element, {"layer", "objectgroup", "group", "imagelayer"}, depth);
        if (tag == "map") list("tilesets", element, {"tileset"}, depth);
        if (tag == "tileset") list("tiles", element, {"tile"}, depth);
        if (tag == "objectgroup") list("objects", element, {"object"}, depth);
        if (tag == "layer") layerData(element.child("data"), depth);
        if (tag == "chunk") tileData(element);
        if (isAmong(tag, {"property", "item"})) propertyValue(element, depth);
        if (tag == "template") single(element, "tileset", depth);
        if (tag == "template") single(element, "object", depth);
        single(element, "tileoffset", depth);
        if (const Element all = element.child("properties")) list("properties", all, {"property"}, depth);
        if (const Element frames = element.child("animation")) list("animation", frames, {"frame"}, depth);
        if (const Element picture = element.child("image")) image(picture);
        if (tag == "object") shape(element);
        json += "},";
    }

    /// Every value is followed by a comma, which our JSON allows.
    std::string json;

private:
    [[noreturn]] void fail(Element at, const std::string& message, Code code = Code::BadValue) const {
        throw InputError(code, placeIn(bytes_, at.offset_debug()) + ": " + message);
    }

    void text(std::string_view key, std::string_view value) {
        if (!value.empty() || key == "data") json += fmt::format("\"{}\":{},", key, jsonString(value));
    }

    double number(Element element, std::string_view name, std::string_view written) const {
        const std::optional<double> value = parseNumber(written);
        if (!value) fail(element, fmt::format(R"("{}" should be a number, not "{:.40}")", name, printable(written)));
        return *value;
    }

    void attributes(Element element) {
        for (const pugi::xml_attribute attribute : element.attributes()) {
            const std::string_view name = attribute.name();
            if (isAmong(name, {"name", "type", "class", "source", "template", "orientation", "objectalignment",
                               "staggeraxis", "staggerindex", "tintcolor"})) {
                text(name, attribute.value());
            } else if (isAmong(name,
                               {"x",       "y",       "width",     "height",        "id",       "gid",    "rotation",
                                "offsetx", "offsety", "tilewidth", "tileheight",    "firstgid", "margin", "spacing",
                                "columns", "tileid",  "duration",  "hexsidelength", "skewx",    "skewy"})) {
                json += fmt::format("\"{}\":{},", name, number(element, name, attribute.value()));
            }
        }
    }

    void list(std::string_view key, Element parent, Words tags, int depth) {
        json += fmt::format("\"{}\":[", key);
        for (const Element child : parent.children()) {
            if (isAmong(child.name(), tags)) object(child, depth + 1);
        }
        json += "],";
    }

    void single(Element parent, const char* tag, int depth) {
        if (!parent.child(tag)) return;
        json += fmt::format("\"{}\":", tag);
        object(parent.child(tag), depth + 1);
    }

    void layerData(Element data, int depth) {
        text("encoding", data.attribute("encoding").value());
        text("compression", data.attribute("compression").value());
        const bool isInfinite = data.root().child("map").attribute("infinite").as_bool();
        if (isInfinite || data.child("chunk")) return list("chunks", data, {"chunk"}, depth);
        tileData(data);
    }

    void tileData(Element data) {
        if (!data.child("tile")) return text("data", data.child_value());
        json += "\"data\":[";
        for (const Element tile : data.children("tile"))
            json += fmt::format("{},", number(tile, "gid", tile.attribute("gid").as_string("0")));
        json += "],";
    }

    void propertyValue(Element property, int depth) {
        if (property.child("item")) return list("value", property, {"item"}, depth);
        text("value", property.attribute("value").as_string(property.child_value()));
    }

    void image(Element picture) {
        text("image", picture.attribute("source").value());
        text("transparentcolor", picture.attribute("trans").value());
        if (const Element data = picture.child("data")) text("imagedata", data.child_value());
    }

    void shape(Element object) {
        if (object.child("ellipse")) json += "\"ellipse\":true,";
        for (const char* tag : {"polygon", "polyline"}) {
            const Element line = object.child(tag);
            if (!line) continue;
            json += fmt::format("\"{}\":[", tag);
            for (std::string_view rest = line.attribute("points").value(); !rest.empty();) {
                const std::string_view x = takeWord(rest, ", ");
                if (x.empty()) continue;
                json += fmt::format(R"({{"x":{},"y":{}}},)", number(line, "points", x),
                                    number(line, "points", takeWord(rest, ", ")));
            }
            json += "],";
        }
    }

    std::string_view bytes_;
};

}  // namespace

bool isXml(std::string_view bytes) {
    if (bytes.starts_with(kByteOrderMark)) bytes.remove_prefix(kByteOrderMark.size());
    bytes = trimmed(bytes);
    return bytes.size() > 1 && bytes[0] == '<' && (bytes[1] == '?' || bytes[1] == '!' || std::isalpha(bytes[1] & 0xFF));
}

std::string tiledXmlAsJson(std::string_view bytes) {
    const std::size_t values = std::ranges::count_if(bytes, [](char c) { return c == '<' || c == '"' || c == '\''; });
    if (values > kJsonValueLimit) {
        throw InputError(Code::TooLarge, fmt::format("it is over the limit of {} tags and quotes; in Tiled, set Map > "
                                                     "Map Properties > Tile Layer Format to CSV",
                                                     kJsonValueLimit));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    if (!result) {
        throw InputError(Code::Syntax, fmt::format("{}: the XML is damaged or cut off: {}",
                                                   placeIn(bytes, result.offset), lowerCase(result.description())));
    }
    Element root = document.document_element();
    if (!isAmong(root.name(), {"map", "tileset", "template"})) {
        throw InputError(Code::BadFile, fmt::format("it is XML, but not Tiled's: it holds <{:.40}>, not <map>",
                                                    printable(root.name())));
    }
    XmlTranslator translator(bytes);
    root.remove_attribute("type");
    translator.object(root, 0);
    translator.json.pop_back();
    return translator.json.insert(1, fmt::format(R"("type":"{}",)", root.name()));
}

}  // namespace castellan
