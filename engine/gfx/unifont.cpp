#include "engine/gfx/unifont.hpp"

#include <memory_resource>
#include <mutex>

#include "engine/core/files.hpp"
#include "engine/core/grid.hpp"
#include "engine/core/problem.hpp"
#include "engine/core/system.hpp"

#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_STATIC
#define STBTT_malloc(bytes, arena) (static_cast<std::pmr::memory_resource*>(arena)->allocate(bytes))
#define STBTT_free(block, arena) static_cast<void>(block)
#include <stb_truetype.h>

namespace castellan {
namespace {

struct Typeface {
    std::string bytes;
    stbtt_fontinfo info{};
    float dotsPerUnit = 0;

    explicit Typeface(const Path& file) {
        try {
            bytes = readFile(file, 64 * kMebibyte);
        } catch (const InputError&) {
            return;  // Its characters show as question marks.
        }
        if (bytes.empty() || stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(bytes.data()), 0) == 0) {
            bytes.clear();
        } else {
            dotsPerUnit = stbtt_ScaleForMappingEmToPixels(&info, kUnifontHeight);
        }
    }

    /// Zero if it lacks the character.
    int glyphIndex(char32_t character) const {
        return bytes.empty() ? 0 : stbtt_FindGlyphIndex(&info, static_cast<int>(character));
    }
};

const Typeface& typefaceFor(char32_t character) {
    static const Typeface basic(builtInFolder() / CASTELLAN_UNIFONT);
    static const Typeface upper((builtInFolder() / CASTELLAN_UNIFONT).replace_filename("unifont_upper.otf"));
    return character <= 0xFFFF ? basic : upper;
}

UnifontGlyph rasterised(char32_t character) {
    const Typeface& typeface = typefaceFor(character);
    const int index = typeface.glyphIndex(character);
    UnifontGlyph glyph;
    if (index == 0) return glyph;
    static std::array<std::byte, 256 * 1024> scratch;
    std::pmr::monotonic_buffer_resource arena(scratch.data(), scratch.size());
    stbtt_fontinfo info = typeface.info;
    info.userdata = static_cast<std::pmr::memory_resource*>(&arena);

    const float scale = typeface.dotsPerUnit;
    int top = 0;
    stbtt_GetGlyphBitmapBox(&info, index, scale, scale, &glyph.left, &top, nullptr, nullptr);
    std::array<unsigned char, kUnifontHeight * kUnifontHeight> coverage{};
    stbtt_MakeGlyphBitmap(&info, coverage.data(), kUnifontHeight, kUnifontHeight, kUnifontHeight, scale, scale, index);
    forEachCell({0, 0, kUnifontHeight, kUnifontHeight}, [&](Pixel at) {
        const int row = kUnifontBaseline + top + at.y;
        const bool inked = coverage[at.y * kUnifontHeight + at.x] >= 128;
        if (inked && row >= 0 && row < kUnifontHeight) glyph.rows[row] |= 1 << at.x;
    });
    return glyph;
}

}  // namespace

std::optional<int> unifontAdvance(char32_t character) {
    const Typeface& typeface = typefaceFor(character);
    const int index = typeface.glyphIndex(character);
    if (index == 0) return std::nullopt;
    int units = 0;
    stbtt_GetGlyphHMetrics(&typeface.info, index, &units, nullptr);
    return static_cast<int>(std::lround(static_cast<float>(units) * typeface.dotsPerUnit));
}

UnifontGlyph unifontGlyph(char32_t character) {
    static std::mutex mutex;
    static std::array<std::pair<char32_t, UnifontGlyph>, 4096> cache;
    const std::lock_guard lock(mutex);
    auto& entry = cache[character % cache.size()];
    if (entry.first != character) entry = {character, rasterised(character)};
    return entry.second;
}

std::string_view unifontFile() {
    return typefaceFor(U' ').bytes;
}

}  // namespace castellan
