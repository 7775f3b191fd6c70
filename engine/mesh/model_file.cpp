#include "engine/mesh/model_file.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <algorithm>
#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <charconv>
#include <map>

#include "engine/core/file_system.hpp"
#include "engine/core/text.hpp"
#include "engine/mesh/model_check.hpp"

namespace castellan {
namespace {

using WillRead = std::function<void(const Path&)>;

constexpr float kLargestNumber = 1e18F;
constexpr float kCreaseDegrees = 50;

/// glTF names files by URI, in which a space is %20.
Path fileMeant(const Path& model, std::string name) {
    const bool isUri = formatOf(model) == ModelFormat::Gltf;
    for (std::size_t at = 0; isUri && at + 2 < name.size(); ++at) {
        std::uint8_t byte = 0;
        const char* end = name.data() + at + 3;
        if (name[at] == '%' && std::from_chars(end - 2, end, byte, 16).ptr == end) {
            name.replace(at, 3, 1, static_cast<char>(byte));
        }
    }
    return companionFile(model, name);
}

/// Everything that Assimp reads comes through here, so that it is limited in size and can be watched.
class ModelFiles : public Assimp::IOSystem {
public:
    ModelFiles(Path model, WillRead willRead) : model_(std::move(model)), willRead_(std::move(willRead)) {}

    /// Throws InputError.
    std::string& bytesOf(const Path& file) {
        if (!files_.contains(file)) {
            willRead_(file);
            std::string bytes = readFile(file, kModelLimitBytes);
            const bool isText = file == model_ || formatOf(model_) != ModelFormat::Gltf;
            if (isText && isUtf16(bytes)) {
                throw InputError(Code::BadFile, fmt::format("\"{}\" is UTF-16 text; save it as UTF-8", file.string()));
            }
            if (isText && bytes.starts_with(kByteOrderMark)) bytes.erase(0, kByteOrderMark.size());
            files_[file] = std::move(bytes);
        }
        return files_[file];
    }
    /// Assimp tries several spellings of a name, so only the first failure says what the model asked for.
    const std::optional<InputError>& firstFailure() const { return firstFailure_; }
    bool readOnlyTheModel() const { return files_.size() == 1; }

    bool Exists(const char* /*name*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        try {
            const std::string& bytes = bytesOf(name == model_.filename() ? model_ : fileMeant(model_, name));
            return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
        } catch (const InputError& error) {
            if (!firstFailure_) firstFailure_ = error;
            return nullptr;
        }
    }
    void Close(Assimp::IOStream* stream) override { delete stream; }

private:
    Path model_;
    WillRead willRead_;
    std::map<Path, std::string> files_;
    std::optional<InputError> firstFailure_;
};

Rgb bytesOf(aiColor4D colour, float scale) {
    const auto channel = [scale](float value) {
        return static_cast<std::uint8_t>(std::lrint(std::fmin(std::fmax(value * scale, 0.0F), 255.0F)));
    };
    return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

/// glTF's colours are amounts of light.
aiColor4D asDisplayed(aiColor4D linear) {
    const auto channel = [](float value) {
        return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
    };
    return {channel(linear.r), channel(linear.g), channel(linear.b), 1};
}

/// Exporters give white vertex colours to a model that was never painted.
bool isPainted(const aiMesh& mesh) {
    return mesh.HasVertexColors(0) && std::any_of(mesh.mColors[0], mesh.mColors[0] + mesh.mNumVertices,
                                                  [](aiColor4D each) { return bytesOf(each, 255) != rgb(0xffffff); });
}

/// KHR_texture_transform: scale, then turn, then offset, with v downward. Assimp's own step scales about the middle of
/// the image instead, and it has already moved the offset to suit a turn about the middle, which is undone here.
aiMatrix3x3 gltfUvTransform(const aiMaterial& material) {
    aiUVTransform given;
    if (material.Get(AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), given) != AI_SUCCESS) return {};
    const aiVector2D scale = given.mScaling;
    const float cosine = std::cos(-given.mRotation);
    const float sine = std::sin(-given.mRotation);
    const aiVector2D offset(given.mTranslation.x - scale.x / 2 * (sine - cosine + 1),
                            scale.y / 2 * (sine + cosine - 1) + 1 - scale.y - given.mTranslation.y);
    return {cosine * scale.x, sine * scale.y, offset.x, -sine * scale.x, cosine * scale.y, offset.y, 0, 0, 1};
}

/// How well a mesh's normals, turned by a matrix, point the way that its faces do.
float agreement(const aiMesh& mesh, const aiMatrix3x3& normalMatrix) {
    float sum = 0;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        const auto corner = [&](int index) { return mesh.mVertices[face.mIndices[index]]; };
        const aiVector3D out = ((corner(1) - corner(0)) ^ (corner(2) - corner(0))).NormalizeSafe();
        for (const unsigned index : std::span(face.mIndices, 3))
            sum += out * (normalMatrix * mesh.mNormals[index]).NormalizeSafe();
    }
    return sum;
}

/// Gathers a scene's triangles, each where its node puts it.
class Flattener {
public:
    Flattener(const Path& file, const aiScene& scene) : file_(file), scene_(scene) {}

    void add(const aiNode& node, const aiMatrix4x4& parentToWorld) {
        const aiMatrix4x4 toWorld = parentToWorld * node.mTransformation;
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) add(*scene_.mMeshes[index], toWorld);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) add(*child, toWorld);
    }

    std::vector<MeshPart> parts;

private:
    MeshMaterial materialOf(const aiMaterial& source, aiColor4D diffuse) {
        MeshMaterial material{bytesOf(gltf_ ? asDisplayed(diffuse) : diffuse, 255)};
        aiString name;
        if (source.GetTexture(aiTextureType_DIFFUSE, 0, &name) != AI_SUCCESS || name.length == 0) return material;
        const aiTexture* inside = scene_.GetEmbeddedTexture(name.C_Str());
        material.image = inside != nullptr ? file_.string() + name.C_Str() : fileMeant(file_, name.C_Str()).string();
        if (inside != nullptr) {
            auto& bytes = embedded_[inside];
            if (!bytes) bytes = std::make_shared<std::string>(reinterpret_cast<char*>(inside->pcData), inside->mWidth);
            material.embedded = bytes;
        }
        return material;
    }

    /// Without an image, a painted part is mid-grey, so its tint is its colour. On a glTF image, white is no change.
    Rgb tintOf(aiColor4D paint, aiColor4D diffuse, bool hasImage) const {
        return gltf_ ? bytesOf(asDisplayed(paint * diffuse), hasImage ? 0x80 : 255) : bytesOf(paint, 255);
    }

    Vec3 checked(aiVector3D vector) const {
        for (const float along : {vector.x, vector.y, vector.z}) {
            if (std::isnan(along) || std::abs(along) > kLargestNumber) {
                throw InputError(Code::BadFile,
                                 fmt::format("\"{}\" has a vertex that is not a number", file_.string()));
            }
        }
        return {vector.x, vector.y, vector.z};
    }

    /// Assimp takes an ASE file's normals to be in the world's axes, as some exporters write them. 3ds Max writes them
    /// in the object's, and no line of the file says which.
    aiMatrix3x3 normalsToObject(const aiMesh& mesh, const aiMatrix4x4& toWorld) const {
        if (formatOf(file_) != ModelFormat::Ase || !mesh.HasNormals()) return {};
        const aiMatrix4x4 objectToWorld = aiMatrix4x4(scene_.mRootNode->mTransformation).Inverse() * toWorld;
        const aiMatrix3x3 undone = aiMatrix3x3(objectToWorld).Inverse().Transpose();
        return std::abs(agreement(mesh, undone)) > std::abs(agreement(mesh, {})) ? undone : aiMatrix3x3();
    }

    void add(const aiMesh& mesh, const aiMatrix4x4& toWorld) {
        triangleCount_ += mesh.mNumFaces;
        if (triangleCount_ > kTriangleLimit) throw tooManyTriangles(file_);
        const aiMaterial& material = *scene_.mMaterials[mesh.mMaterialIndex];
        aiColor4D diffuse(1, 1, 1, 1);
        material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
        int channel = 0;
        material.Get(AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0), channel);
        if (!mesh.HasTextureCoords(channel)) channel = 0;
        const aiMatrix3x3 uvTransform = gltf_ ? gltfUvTransform(material) : aiMatrix3x3();
        MeshPart part{.material = materialOf(material, diffuse), .mapped = mesh.HasTextureCoords(channel)};
        const bool hasImage = !part.material.image.empty();
        const bool painted = isPainted(mesh);
        if (painted) part.material.colour = kNoTint;
        const Rgb evenTint = gltf_ && hasImage ? tintOf({1, 1, 1, 1}, diffuse, hasImage) : kNoTint;
        const aiMatrix3x3 normalMatrix = aiMatrix3x3(toWorld).Inverse().Transpose() * normalsToObject(mesh, toWorld);
        const bool mirrored = toWorld.Determinant() < 0;

        const auto repeats = [](float along) { return std::clamp(along, -kMostRepeats, kMostRepeats); };
        const auto vertexAt = [&](unsigned index) {
            const aiVector3D normal = mesh.HasNormals() ? normalMatrix * mesh.mNormals[index] : aiVector3D();
            const aiVector3D upward = part.mapped ? mesh.mTextureCoords[channel][index] : aiVector3D();
            const Vec3 uv = checked(uvTransform * aiVector3D(upward.x, 1 - upward.y, 1));
            return MeshVertex{checked(toWorld * mesh.mVertices[index]),
                              {normal.x, normal.y, normal.z},
                              {repeats(uv.x), repeats(uv.y)},
                              painted ? tintOf(mesh.mColors[0][index], diffuse, hasImage) : evenTint};
        };
        std::vector<std::optional<std::uint32_t>> kept(mesh.mNumVertices);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            Triangle& triangle = part.triangles.emplace_back();
            for (int corner = 0; corner < 3; ++corner) {
                const unsigned index = face.mIndices[mirrored ? 2 - corner : corner];
                std::optional<std::uint32_t>& slot = kept[index];
                if (!slot) {
                    slot = static_cast<std::uint32_t>(part.vertices.size());
                    part.vertices.push_back(vertexAt(index));
                }
                triangle[corner] = *slot;
            }
        }
        if (!part.triangles.empty()) parts.push_back(std::move(part));
    }

    const Path& file_;
    const aiScene& scene_;
    bool gltf_ = formatOf(file_) == ModelFormat::Gltf;
    std::size_t triangleCount_ = 0;
    std::map<const aiTexture*, std::shared_ptr<const std::string>> embedded_;
};

}  // namespace

Model readModel(const Path& file, const WillRead& willRead) {
    Assimp::Importer importer;
    auto* files = new ModelFiles(file, willRead);
    importer.SetIOHandler(files);  // It takes ownership.
    prepareModel(file, files->bytesOf(file));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyFloat(AI_CONFIG_PP_GSN_MAX_SMOOTHING_ANGLE, kCreaseDegrees);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_ASE_RECONSTRUCT_NORMALS, false);
    unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate | aiProcess_GenSmoothNormals |
                     aiProcess_JoinIdenticalVertices;
    if (formatOf(file) != ModelFormat::Gltf) steps |= aiProcess_TransformUVCoords;
    const aiScene* scene = importer.ReadFile(file.filename().string(), steps);
    const std::optional<InputError>& failure = files->firstFailure();
    if (scene == nullptr || scene->mRootNode == nullptr) {
        throw InputError(failure ? failure->code : Code::BadFile,
                         fmt::format("cannot read the model \"{}\": {}", file.string(),
                                     failure ? failure->what() : importer.GetErrorString()));
    }
    Flattener flattener(file, *scene);
    flattener.add(*scene->mRootNode, {});
    if (flattener.parts.empty()) {
        throw InputError(Code::BadFile, fmt::format("the model \"{}\" has no triangles", file.string()));
    }
    Model model{standingMesh(std::move(flattener.parts))};
    if (failure && files->readOnlyTheModel()) model.warnings.emplace_back(failure->what());
    return model;
}

}  // namespace castellan
