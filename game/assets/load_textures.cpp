#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <set>
#include <thread>

#include "engine/core/text.hpp"
#include "game/assets/asset_load.hpp"

namespace castellan {
namespace {

using Kind = TextureSource::Kind;

/// Of the faces that look north and south.
constexpr int kDimShade = 23;
/// What an effect's tables, and a texture's index of one tag, count for in texels.
constexpr std::int64_t kEffectCost = 128 * 1024;
constexpr std::int64_t kTagCost = 128;
constexpr std::int64_t kSmallImage = 2048 * 2048;
constexpr unsigned kMostThreads = 8;

bool namesFiles(const TextureSource& source) {
    return source.kind == Kind::Image || source.kind == Kind::Sheet || source.kind == Kind::Frames;
}

/// The same for sources that share an atlas.
std::string keyOf(const TextureSource& source) {
    std::string key = source.kind == Kind::Frames ? std::to_string(source.microsecondsPerFrame) : "";
    for (const std::string& file : source.files) key += file + '\0';
    return key;
}

/// Gives the image's mean brightness that colour. What is darker goes toward black, and what is lighter toward white.
std::array<ColourIndex, kPaletteSize> tintTable(ImageView image, const Palette& palette, Rgb colour) {
    const auto brightness = [](Rgb each) { return (77 * each.r + 150 * each.g + 29 * each.b) / 256; };
    std::int64_t sum = 0;
    std::int64_t count = 1;
    forEachCell(rectOf(image.size()), [&](Pixel at) {
        sum += image.isOpaque(at) ? brightness(palette[image[at]]) : 0;
        count += image.isOpaque(at);
    });
    const int mean = std::clamp(static_cast<int>(sum / count), 1, 254);
    std::array<ColourIndex, kPaletteSize> table{};
    for (int index = 0; index < kPaletteSize; ++index) {
        const int level = brightness(palette.colours[index]);
        table[index] =
            nearestColour(palette, level <= mean ? mix({}, colour, 256 * level / mean)
                                                 : mix(colour, rgb(0xffffff), 80 * (level - mean) / (255 - mean)));
    }
    return table;
}

/// First every header is read and the cost added up, so that too much is refused before anything is decoded.
class TextureLoader {
public:
    TextureLoader(AssetLoad& load, const std::vector<TextureSource>& sources, const ShadeTable& shades)
        : load_(load), sources_(sources), shades_(shades) {}

    std::vector<Texture> loadAll() {
        const bool affordable = planAll();
        if (affordable) decodeInParallel();
        for (const TextureSource& source : sources_) {
            try {
                textures_.push_back(affordable ? textureOf(source) : Texture(placeholder_));
            } catch (const InputError& error) {
                load_.report(error, source.namedAt);
                textures_.emplace_back(placeholder_);
            }
        }
        return std::move(textures_);
    }

private:
    struct Planned {
        Decoded<Atlas> decoded;
        std::optional<AtlasPlan> plan;  ///< Until it is decoded.
        std::int64_t texels = 0;
        std::int64_t tagCount = 0;

        void decode(ColourMapper& colours) {
            decoded.value = std::make_shared<Atlas>(decodeAtlas(*plan, colours));
            plan.reset();
        }
    };

    /// The source under any darkening or tint.
    const TextureSource& original(const TextureSource& source) const {
        const bool recoloured = source.kind == Kind::Darkened || source.kind == Kind::Tinted;
        return recoloured && source.base >= 0 ? original(sources_[source.base]) : source;
    }

    void plan(const TextureSource& source, Planned& planned) {
        if (const Decoded<Atlas>* earlier = load_.reusable(load_.earlier.atlases, keyOf(source))) {
            planned = {*earlier, {}, texelsIn(earlier->value->image().size()), std::ssize(earlier->value->tags())};
            return;
        }
        if (source.files.empty()) return;
        FileBudget& budget = source.kind == Kind::Sheet ? load_.parsedFiles : load_.imageFiles;
        for (const std::string& file : source.files) load_.watch(file, budget, planned.decoded.files);
        if (source.kind == Kind::Sheet) {
            Sheet sheet = readSheet(source.files.front());
            load_.watch(sheet.image, load_.imageFiles, planned.decoded.files);
            planned.plan = planSheet(std::move(sheet));
        } else {
            planned.plan = planFrames({source.files.begin(), source.files.end()}, source.microsecondsPerFrame);
        }
        planned.texels = texelsIn(planned.plan->packing.size);
        planned.tagCount = std::ssize(planned.plan->tags);
    }

    bool planAll() {
        std::set<std::pair<const Planned*, bool>> paidFor;
        for (const TextureSource& source : sources_) {
            try {
                const TextureSource& shown = original(source);
                if (shown.kind == Kind::Effect) load_.spend(kEffectCost);
                if (!namesFiles(shown)) continue;
                const auto [entry, isNew] = planned_.try_emplace(keyOf(shown));
                Planned& planned = entry->second;
                if (isNew) plan(shown, planned);
                const bool unpaid =
                    source.kind == Kind::Tinted || paidFor.insert({&planned, source.kind == Kind::Darkened}).second;
                load_.spend((unpaid ? planned.texels : 0) + planned.tagCount * kTagCost);
            } catch (const InputError& error) {
                load_.report(error, source.namedAt);
                if (load_.isOverALimit()) return false;
            }
        }
        return true;
    }

    /// A head start on all cores. What is faulty, or too large to hold several of in true colour, is left for its turn.
    void decodeInParallel() {
        std::vector<Planned*> waiting;
        for (auto& [key, planned] : planned_) {
            const bool small =
                planned.plan && std::max(planned.texels, texelsIn(planned.plan->imageSize)) <= kSmallImage;
            if (small) waiting.push_back(&planned);
        }
        std::ranges::sort(waiting, std::greater(), &Planned::texels);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            ColourMapper colours(load_.colours.palette());
            for (std::size_t index = next++; index < waiting.size(); index = next++) {
                try {
                    waiting[index]->decode(colours);
                } catch (const InputError&) {
                    continue;
                }
            }
        };
        const std::size_t cores = std::clamp(std::thread::hardware_concurrency(), 1U, kMostThreads);
        std::vector<std::future<void>> workers;
        while (workers.size() < std::min(cores, waiting.size())) workers.push_back(std::async(work));
        for (std::future<void>& worker : workers) worker.get();
    }

    std::shared_ptr<const Atlas> atlasOf(const TextureSource& source) {
        const std::string key = keyOf(source);
        Planned& planned = planned_[key];
        try {
            if (planned.plan) planned.decode(load_.colours);
        } catch (const InputError&) {
            planned.plan.reset();
            throw;
        }
        const std::shared_ptr<const Atlas> atlas = planned.decoded.value;
        if (!atlas) return placeholder_;
        load_.decoded.atlases.try_emplace(key, planned.decoded);
        if (source.tag.empty() || atlas->findTag(source.tag) != nullptr) return atlas;
        std::vector<std::string> names;
        for (const AtlasTag& tag : atlas->tags()) names.push_back(tag.name);
        std::string hint = didYouMean(source.tag, names);
        if (hint.empty()) hint = names.empty() ? "; it has no tags" : fmt::format("; its first is \"{}\"", names[0]);
        throw InputError(Code::UnknownName,
                         fmt::format("the sheet \"{}\" has no tag \"{}\"{}", source.files.front(), source.tag, hint));
    }

    Texture baseOf(const TextureSource& source) const {
        return source.base >= 0 ? textures_[source.base] : Texture(placeholder_);
    }

    Texture effectOf(const TextureSource& source, int shade) {
        std::shared_ptr<const EffectColours>& colours = load_.decoded.effectColours;
        if (!colours) colours = load_.earlier.effectColours;
        if (!colours) colours = std::make_shared<EffectColours>(load_.colours.palette());
        return {EffectPainter(source.effect, colours, shade), baseOf(source)};
    }

    Texture darkened(const TextureSource& source) {
        const TextureSource& shown = original(source);
        if (shown.kind == Kind::Effect) return effectOf(shown, kDimShade);
        const std::shared_ptr<const Atlas> bright = baseOf(source).atlas();
        std::shared_ptr<const Atlas>& dim = darkened_[bright.get()];
        if (!dim) dim = std::make_shared<Atlas>(bright->remapped(shades_.row(kDimShade)));
        return Texture(dim, shown.tag);
    }

    Texture tinted(const TextureSource& source) {
        const std::shared_ptr<const Atlas> plain = baseOf(source).atlas();
        const auto table = tintTable(plain->image(), load_.colours.palette(), source.colour);
        return Texture(std::make_shared<Atlas>(plain->remapped(table.data())), original(source).tag);
    }

    Texture textureOf(const TextureSource& source) {
        if (source.kind == Kind::Colour) return Texture(load_.plainAtlas(source.colour));
        if (source.kind == Kind::Effect) return effectOf(source, kFullShade);
        if (source.kind == Kind::Tinted) return tinted(source);
        return source.kind == Kind::Darkened ? darkened(source) : Texture(atlasOf(source), source.tag);
    }

    AssetLoad& load_;
    const std::vector<TextureSource>& sources_;
    const ShadeTable& shades_;
    std::shared_ptr<const Atlas> placeholder_ = load_.placeholderAtlas();
    std::map<std::string, Planned> planned_;
    std::map<const Atlas*, std::shared_ptr<const Atlas>> darkened_;
    std::vector<Texture> textures_;
};

}  // namespace

std::vector<Texture> loadTextures(AssetLoad& load, const std::vector<TextureSource>& sources,
                                  const ShadeTable& shades) {
    return TextureLoader(load, sources, shades).loadAll();
}

}  // namespace castellan
