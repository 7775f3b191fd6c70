#include "tools/import/wolf/bundle_draft.hpp"

#include <fmt/core.h>

#include <algorithm>

// Each release numbers its pictures differently, so they are found by their sizes.
namespace castellan {
namespace {

constexpr Size kStatusBarSize{320, 40};
constexpr Size kTitleSize{320, 200};
/// The weapon's well, which has no lettering, is as high as our status bar.
constexpr Rect kBlankWell{256, 4, 48, 32};

constexpr Size kFaceSize{24, 32};
constexpr Size kOurFaceSize{28, 30};
/// Seven degrees of harm, each looking ahead, left and right. Then he is dead, and then he grins.
constexpr int kFaceCount = 23;
constexpr int kDeadFace = 21;
constexpr int kGrinningFace = 22;

auto findPictures(const std::vector<IndexedImage>& pictures, int count, Size size) {
    const auto isOfSize = [](const IndexedImage& picture, Size wanted) { return picture.size() == wanted; };
    return std::search_n(pictures.begin(), pictures.end(), count, size, isOfSize);
}

/// Without the line of the bar along its top, and with its background carried out to the sides.
IndexedImage refitted(ImageView face) {
    IndexedImage fitted(kOurFaceSize, face[{0, 1}]);
    const int margin = (kOurFaceSize.width - face.width) / 2;
    forEachCell({0, 0, face.width, kOurFaceSize.height}, [&](Pixel at) {
        fitted[{at.x + margin, at.y}] = face[{at.x, at.y + 1}];
    });
    return fitted;
}

std::string addFace(BundleDraft& bundle, std::span<const IndexedImage> faces) {
    std::vector<IndexedImage> fitted;
    std::vector<ImageView> frames;
    for (const IndexedImage& face : faces) fitted.push_back(refitted(face.view()));
    for (const IndexedImage& face : fitted) frames.push_back(face.view());
    std::vector<AtlasTag> tags{{"dead", kDeadFace, kDeadFace}, {"grin", kGrinningFace, kGrinningFace}};
    for (int fifth = 0; fifth < 5; ++fifth) {
        // The original changes with each 16 of health lost. This is its face in the middle of each of our fifths.
        const int first = 3 * ((90 - 20 * fifth) / 16);
        tags.push_back({fmt::format("health-{}", fifth), first, first + 2});
    }
    return bundle.addSheet("interface/face", frames, std::move(tags));
}

}  // namespace

std::string addWolfInterface(BundleDraft& bundle) {
    const std::vector<IndexedImage>& pictures = bundle.copy.pictures;
    const auto bar = findPictures(pictures, 1, kStatusBarSize);
    const auto faces = findPictures(pictures, kFaceCount, kFaceSize);
    if (bar == pictures.end() || faces == pictures.end()) {
        bundle.import.notes.emplace_back("the status bar and the face were not found in VGAGRAPH, so ours show");
        return "";
    }
    const std::string plate = bundle.addImage("interface/status-bar.png", bar->view().part(kBlankWell));
    return fmt::format(R"("plate": "{}", "face": "{}")", plate, addFace(bundle, {faces, kFaceCount}));
}

std::optional<std::string> addWolfTitle(BundleDraft& bundle) {
    const std::vector<IndexedImage>& pictures = bundle.copy.pictures;
    auto title = findPictures(pictures, 1, kStatusBarSize);
    if (title == pictures.end() || ++title == pictures.end() || title->size() != kTitleSize) return std::nullopt;
    return bundle.addImage("interface/title.png", title->view());
}

}  // namespace castellan
