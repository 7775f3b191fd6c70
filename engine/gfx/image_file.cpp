#include "engine/gfx/image_file.hpp"

#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

#include "engine/core/problem.hpp"

namespace castellan {
namespace {

constexpr int kChannels = sizeof(Rgba);
static_assert(kChannels == 4);

/// Room for the largest image, uncompressed.
constexpr std::size_t kLargestImageFile = 257 * kMebibyte;

InputError notAnImage(const Path& file) {
    return {Code::BadFile, fmt::format("\"{}\" is not a whole PNG, BMP, JPEG or TGA image", file.string())};
}

}  // namespace

RgbaImage readImage(const Path& file) {
    const std::string bytes = readFile(file, kLargestImageFile);
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto byteCount = static_cast<int>(bytes.size());
    Size size;
    int channels = 0;
    if (stbi_info_from_memory(data, byteCount, &size.width, &size.height, &channels) == 0) throw notAnImage(file);
    if (size.width > kLargestImageSide || std::abs(size.height) > kLargestImageSide) {
        throw InputError(Code::TooLarge, fmt::format("\"{0}\" is {1} x {2}, over the limit of {3} x {3}", file.string(),
                                                     size.width, std::abs(size.height), kLargestImageSide));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, byteCount, &size.width, &size.height, &channels, kChannels), &stbi_image_free);
    if (!decoded || rectOf(size).empty()) throw notAnImage(file);
    RgbaImage image(size);
    std::copy_n(reinterpret_cast<const Rgba*>(decoded.get()), image.values().size(), image.values().begin());
    return image;
}

void writePng(const Path& file, const RgbaImage& image) {
    std::string bytes;
    const auto append = [](void* context, void* data, int count) {
        static_cast<std::string*>(context)->append(static_cast<const char*>(data), count);
    };
    stbi_write_png_to_func(append, &bytes, image.width(), image.height(), kChannels, image.values().data(), 0);
    writeFileAtomically(file, bytes);
}

RgbaImage toRgba(ImageView image, const Palette& palette) {
    RgbaImage result(image.size());
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        if (image.isOpaque(at)) result[at] = {palette[image[at]], kOpaque};
    });
    return result;
}

}  // namespace castellan
