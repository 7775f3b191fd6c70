#include "tools/import/wolf/vswap.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "tools/import/wolf/bytes.hpp"

namespace castellan {
namespace {

constexpr std::size_t kMostPages = 2048;
constexpr std::size_t kMostDigitisedSounds = 256;
constexpr std::uint32_t kPageSide = kWolfPageSize.width;
constexpr std::size_t kWallBytes = std::size_t{kPageSide} * kPageSide;

IndexedImage decodeWall(std::string_view page) {
    if (page.size() != kWallBytes) damaged("a wall is not 64 x 64");
    IndexedImage wall(kWolfPageSize);
    std::copy(page.begin(), page.end(), wall.column(0));
    return wall;
}

/// Each column is a list of posts, which are runs of opaque texels.
IndexedImage decodeSprite(std::string_view page) {
    IndexedImage sprite(kWolfPageSize);
    std::uint8_t* opacity = sprite.opacityPlane();
    std::fill_n(opacity, kWallBytes, kClear);
    Bytes columns{page};
    const std::uint32_t left = columns.word();
    const std::uint32_t right = columns.word();
    if (right >= kPageSide) damaged("a sprite is wider than 64");
    for (std::uint32_t x = left; x <= right; ++x) {
        Bytes posts = bytesFrom(page, columns.word());
        for (std::uint32_t count = 0, end = 0; (end = posts.word() / 2) != 0; ++count) {
            const std::uint32_t base = posts.word();
            const std::uint32_t start = posts.word() / 2;
            if (start > end || end > kPageSide || count == kPageSide) damaged("a sprite is taller than 64");
            // The base is where row 0 would be, which may be before the page: the sum wraps at 16 bits.
            const std::string_view texels = bytesFrom(page, (base + start) & 0xFFFF).take(end - start);
            std::copy(texels.begin(), texels.end(), sprite.column(static_cast<int>(x)) + start);
            std::fill_n(opacity + std::size_t{x} * kPageSide + start, texels.size(), kOpaque);
        }
    }
    return sprite;
}

/// The last page lists each sound's first page and its length.
std::vector<std::string> decodeDigitised(std::span<const std::string_view> pages) {
    std::vector<std::string> sounds;
    for (Bytes list{pages.back()}; list.rest.size() >= 4 && sounds.size() < kMostDigitisedSounds;) {
        std::size_t page = list.word();
        const std::size_t length = list.word();
        std::string& samples = sounds.emplace_back();
        for (; samples.size() < length && page + 1 < pages.size() && !pages[page].empty(); ++page) {
            samples += pages[page].substr(0, length - samples.size());
        }
    }
    return sounds;
}

}  // namespace

Vswap decodeVswap(std::string_view file) {
    Bytes offsets{file};
    const std::size_t count = offsets.word();
    const std::size_t firstSprite = offsets.word();
    const std::size_t firstSound = offsets.word();
    if (firstSprite < kWolfDoorPages || firstSound <= firstSprite || count <= firstSound || count > kMostPages) {
        damaged("it does not begin with the numbers of its walls, sprites and sounds");
    }
    Bytes lengths = bytesFrom(offsets.rest, 4 * count);
    std::vector<std::string_view> pages(count);
    for (std::string_view& page : pages) {
        const std::uint32_t offset = offsets.doubleWord();
        const std::uint32_t length = lengths.word();
        if (offset != 0) page = bytesFrom(file, offset).take(length);
    }

    Vswap vswap;
    for (std::size_t i = 0; i < firstSound; ++i) {
        std::optional<IndexedImage>& image = (i < firstSprite ? vswap.walls : vswap.sprites).emplace_back();
        try {
            if (!pages[i].empty()) image = i < firstSprite ? decodeWall(pages[i]) : decodeSprite(pages[i]);
        } catch (const InputError& error) {
            damaged(fmt::format("in page {}, {}", i, error.what()));
        }
    }
    vswap.sounds = decodeDigitised(std::span(pages).subspan(firstSound));
    return vswap;
}

}  // namespace castellan
