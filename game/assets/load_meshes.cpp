#include <fmt/core.h>

#include <set>
#include <utility>

#include "engine/mesh/model_file.hpp"
#include "game/assets/asset_load.hpp"

namespace castellan {
namespace {

constexpr std::size_t kLevelTriangleLimit = 4 * kTriangleLimit;

class MeshLoader {
public:
    explicit MeshLoader(AssetLoad& load) : load_(load) {}

    std::shared_ptr<const Mesh> meshOf(const MeshAppearance& appearance) {
        const auto [entry, isNew] = meshes_.try_emplace(appearance.file);
        Decoded<Mesh>& decoded = entry->second;
        try {
            if (isNew && triangles_ <= kLevelTriangleLimit && !load_.isOverALimit()) {
                decoded = decode(appearance.file);
                load_.decoded.meshes[appearance.file] = decoded;
            }
        } catch (const InputError& error) {
            load_.report(error, appearance.namedAt);
        }
        if (appearance.texture == kNoTexture && !appearance.chrome) {
            for (const std::string& warning : std::exchange(decoded.warnings, {})) {
                load_.problems.push_back({Code::MissingTexture, appearance.namedAt, warning});
            }
        }
        if (!decoded.value) decoded.value = placeholder();
        return decoded.value;
    }

private:
    std::shared_ptr<const MeshColours> colours() {
        std::shared_ptr<const MeshColours>& shared = load_.decoded.meshColours;
        if (!shared) shared = load_.earlier.meshColours;
        if (!shared) shared = std::make_shared<MeshColours>(load_.colours);
        return shared;
    }

    std::shared_ptr<const Mesh> placeholder() {
        Mesh box = standingMesh({cubePart()});
        box.parts.front().texture = load_.placeholderAtlas();
        box.colours = colours();
        return std::make_shared<Mesh>(std::move(box));
    }

    std::shared_ptr<const Atlas> imageOf(const MeshMaterial& material) {
        std::shared_ptr<const Atlas>& image = images_[material.image];
        if (image) return image;
        if (material.embedded) {
            const RgbaImage decoded = decodeImage(*material.embedded, material.image);
            load_.spend(texelsIn(decoded.size()));
            return image = std::make_shared<Atlas>(load_.colours.indexed(decoded));
        }
        const AtlasPlan plan = planFrames({material.image});
        load_.spend(texelsIn(plan.imageSize));
        return image = std::make_shared<Atlas>(decodeAtlas(plan, load_.colours));
    }

    void spendOn(const Mesh& mesh) {
        triangles_ += mesh.triangleCount();
        if (triangles_ <= kLevelTriangleLimit) return;
        throw InputError(Code::TooLarge, fmt::format("with this one, the level's models are over the limit of {} "
                                                     "triangles; use fewer or simpler ones",
                                                     kLevelTriangleLimit));
    }

    Decoded<Mesh> decode(const std::string& file) {
        if (const Decoded<Mesh>* earlier = load_.reusable(load_.earlier.meshes, file)) {
            spendOn(*earlier->value);
            return *earlier;
        }
        Decoded<Mesh> decoded;
        Model model = readModel(file, [&](const Path& used) { load_.watch(used, load_.parsedFiles, decoded.files); });
        spendOn(model.mesh);
        std::set<std::string> faults(model.warnings.begin(), model.warnings.end());
        // For images that another part has already paid for.
        FileBudget unlimited{.limitBytes = UINTMAX_MAX};
        for (MeshPart& part : model.mesh.parts) {
            MeshMaterial& material = part.material;
            try {
                if (!material.image.empty() && !material.embedded) {
                    load_.watch(material.image, images_.contains(material.image) ? unlimited : load_.imageFiles,
                                decoded.files);
                }
                if (!material.image.empty()) part.texture = imageOf(material);
            } catch (const InputError& error) {
                if (error.code == Code::TooLarge) throw;
                faults.insert(error.what());
                material.image.clear();
            }
            if (!part.texture) part.texture = load_.plainAtlas(material.colour);
            material.embedded.reset();
        }
        for (const std::string& fault : faults) {
            decoded.warnings.push_back(
                fmt::format("{}, so \"{}\" shows plain colour; put the file beside the model, "
                            "or give the entry a \"texture\"",
                            fault, Path(file).filename().string()));
        }
        model.mesh.colours = colours();
        decoded.value = std::make_shared<Mesh>(std::move(model.mesh));
        return decoded;
    }

    AssetLoad& load_;
    std::map<std::string, Decoded<Mesh>> meshes_;
    std::map<std::string, std::shared_ptr<const Atlas>> images_;
    std::size_t triangles_ = 0;
};

}  // namespace

std::vector<std::shared_ptr<const Mesh>> loadMeshes(AssetLoad& load, const Definitions& definitions) {
    MeshLoader loader(load);
    std::vector<std::shared_ptr<const Mesh>> meshes;
    for (const Definition& definition : definitions.all) {
        meshes.push_back(definition.appearance.mesh ? loader.meshOf(*definition.appearance.mesh) : nullptr);
    }
    return meshes;
}

}  // namespace castellan
