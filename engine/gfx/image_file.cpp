#include "engine/gfx/image_file.hpp"

// stb is compiled here: libraries that Assimp links export their own copy of it, which would take its place.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_ONLY_PNG
#define STBI_ONLY_BMP
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#include <fmt/core.h>
#include <stb_image.h>
#include <stb_image_write.h>

#include <memory>

#include "engine/core/problem.hpp"
#include "engine/core/text.hpp"

namespace castellan {
namespace {

constexpr int kChannels = sizeof(Rgba);
static_assert(kChannels == 4);

/// Room for the largest image, uncompressed.
constexpr std::size_t kLargestImageFile = 257 * kMebibyte;

InputError notAnImage(const Path& file) {
    return {Code::BadFile,
            fmt::format("\"{}\" is not a whole PNG, BMP, JPEG or TGA image; save it as PNG", file.string())};
}

/// BMP has many kinds, and the decoder knows only the common ones.
InputError unreadableBmp(const Path& file) {
    return {Code::BadFile,
            fmt::format(
                R"("{}" is a kind of BMP that cannot be read, or is damaged: the decoder says "{}"; save it as PNG)",
                file.string(), stbi_failure_reason())};
}

/// A BMP that is stored from the top has a negative height.
Size checked(Size declared, const Path& file) {
    const std::int64_t height = std::abs(std::int64_t{declared.height});
    if (declared.width <= 0 || height == 0) throw notAnImage(file);
    if (declared.width > kLargestImageSide || height > kLargestImageSide) {
        throw InputError(Code::TooLarge, fmt::format("\"{0}\" is {1} x {2}, over the limit of {3} x {3}", file.string(),
                                                     declared.width, height, kLargestImageSide));
    }
    return {declared.width, static_cast<int>(height)};
}

/// The decoder does not tell the size of a PNG that is too large even for it.
Size declaredSize(std::string_view bytes, const Path& file) {
    Size size;
    if (bytes.starts_with("\x89PNG") && bytes.size() >= 24 && bytes.substr(12, 4) == "IHDR") {
        const auto numberAt = [bytes](int at) {
            std::uint32_t number = 0;
            for (const char byte : bytes.substr(at, 4)) number = number << 8 | static_cast<std::uint8_t>(byte);
            return static_cast<int>(number);
        };
        return {numberAt(16), numberAt(20)};
    }
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto byteCount = static_cast<int>(bytes.size());
    if (stbi_info_from_memory(data, byteCount, &size.width, &size.height, nullptr) != 0) return size;
    if (!bytes.starts_with("BM")) throw notAnImage(file);
    // Only decoding says what is wrong with a header, and it goes no further.
    stbi_image_free(stbi_load_from_memory(data, byteCount, &size.width, &size.height, nullptr, kChannels));
    throw unreadableBmp(file);
}

}  // namespace

bool isImageName(const Path& file) {
    const std::string type = lowerCase(file.extension().string());
    return type == ".png" || type == ".bmp" || type == ".jpg" || type == ".jpeg" || type == ".tga";
}

Size readImageSize(const Path& file) {
    Size size;
    std::error_code ignored;
    const bool known = std::filesystem::is_regular_file(file, ignored) &&
                       stbi_info(file.string().c_str(), &size.width, &size.height, nullptr) != 0;
    return checked(known ? size : declaredSize(readFile(file, kLargestImageFile), file), file);
}

RgbaImage readImage(const Path& file) {
    return decodeImage(readFile(file, kLargestImageFile), file);
}

RgbaImage decodeImage(std::string_view bytes, const Path& file) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto byteCount = static_cast<int>(bytes.size());
    Size size = checked(declaredSize(bytes, file), file);
    int channels = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> decoded(
        stbi_load_from_memory(data, byteCount, &size.width, &size.height, &channels, kChannels), &stbi_image_free);
    if (!decoded && bytes.starts_with("BM")) throw unreadableBmp(file);
    if (!decoded || rectOf(size).empty()) throw notAnImage(file);
    RgbaImage image(size);
    std::copy_n(reinterpret_cast<const Rgba*>(decoded.get()), image.values().size(), image.values().begin());
    return image;
}

void writePng(const Path& file, const RgbaImage& image) {
    // With few colours, unfiltered rows make a smaller file, and one that decodes twice as fast.
    [[maybe_unused]] static const int kNoFilter = stbi_write_force_png_filter = 0;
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
