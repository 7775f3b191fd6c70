#include "tools/import/wolf/vgagraph.hpp"

#include <array>

#include "engine/core/grid.hpp"
#include "tools/import/wolf/bytes.hpp"

namespace castellan {
namespace {

constexpr std::uint32_t kRootNode = 254;
constexpr std::uint32_t kFirstBranch = 256;
/// Chunk 0 has the pictures' sizes, and the next two are fonts.
constexpr std::size_t kFirstPictureChunk = 3;
constexpr std::size_t kMostPictures = 512;
constexpr Size kLargestPicture{320, 200};
constexpr std::uint32_t kAbsentChunk = 0xFFFFFF;
constexpr int kPlanes = 4;

/// For each node, where a 0 and a 1 lead: to a byte, or to a node's number plus 256.
using HuffmanTree = std::array<std::array<std::uint32_t, 2>, kRootNode + 1>;

HuffmanTree readHuffmanTree(Bytes dictionary) {
    HuffmanTree tree{};
    for (auto& node : tree) {
        node = {dictionary.word(), dictionary.word()};
        if (std::max(node[0], node[1]) > kFirstBranch + kRootNode) damaged("the dictionary is no Huffman tree");
    }
    return tree;
}

std::string undoHuffman(Bytes in, const HuffmanTree& tree, std::size_t size) {
    std::string out;
    for (std::uint32_t node = kRootNode; out.size() < size;) {
        const std::uint32_t bits = in.byte();
        for (int bit = 0; bit < 8 && out.size() < size; ++bit) {
            const std::uint32_t next = tree[node][bits >> bit & 1];
            if (next < kFirstBranch) out += static_cast<char>(next);
            node = next < kFirstBranch ? kRootNode : next - kFirstBranch;
        }
    }
    return out;
}

/// Chunks lie in order and end where the next begins. One that is absent is empty.
std::vector<std::string_view> graphChunks(Bytes head, std::string_view graph) {
    std::vector<std::string_view> chunks;
    std::size_t open = 0;
    std::size_t start = 0;
    while (!head.rest.empty()) {
        const std::uint32_t low = head.word();
        const std::uint32_t offset = low | head.byte() << 16;
        chunks.emplace_back();
        if (offset == kAbsentChunk) continue;
        if (offset < start) damaged("its chunks are out of order");
        chunks[open] = bytesFrom(graph, start).take(offset - start);
        open = chunks.size() - 1;
        start = offset;
    }
    if (chunks.empty() || start != graph.size()) damaged("it is not the size that its index says");
    return chunks;
}

/// The VGA keeps every fourth column in a plane of its own.
IndexedImage fromPlanes(std::string_view planes, Size size) {
    IndexedImage picture(size);
    forEachCell(rectOf(size), [&](Pixel at) {
        picture[at] = planes[(at.x % kPlanes * size.height + at.y) * (size.width / kPlanes) + at.x / kPlanes];
    });
    return picture;
}

}  // namespace

std::vector<IndexedImage> decodeWolfPictures(std::string_view head, std::string_view dictionary,
                                             std::string_view graph) {
    const HuffmanTree tree = readHuffmanTree({dictionary});
    const std::vector<std::string_view> chunks = graphChunks({head}, graph);
    Bytes first{chunks.front()};
    const std::size_t count = first.doubleWord() / 4;
    if (count > kMostPictures || kFirstPictureChunk + count > chunks.size()) {
        damaged("it lists more pictures than it has");
    }
    const std::string table = undoHuffman(first, tree, 4 * count);
    Bytes sizes{table};
    std::vector<IndexedImage> pictures;
    for (std::size_t i = 0; i < count; ++i) {
        const Size size{static_cast<int>(sizes.word()), static_cast<int>(sizes.word())};
        Bytes chunk{chunks[kFirstPictureChunk + i]};
        if (chunk.rest.empty()) {
            pictures.emplace_back();
            continue;
        }
        const std::size_t area = static_cast<std::size_t>(size.width) * size.height;
        const bool fits = size.width <= kLargestPicture.width && size.height <= kLargestPicture.height;
        if (!fits || size.width % kPlanes != 0 || chunk.doubleWord() != area)
            damaged("a picture is not of its listed size");
        pictures.push_back(fromPlanes(undoHuffman(chunk, tree, area), size));
    }
    return pictures;
}

}  // namespace castellan
