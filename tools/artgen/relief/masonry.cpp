#include "tools/artgen/relief/masonry.hpp"

namespace castellan::artgen::flat {
namespace {

Point tiltOf(const Relief& wall, int id) {
    return {wall.random(id, 31) - 0.5F, wall.random(id, 32) - 0.5F};
}

}  // namespace

Bond courses(std::vector<int> heights, int blocksPerRow, float jitter, Seed seed) {
    return [heights = std::move(heights), blocksPerRow, jitter, seed](Point at) {
        int row = 0;
        float top = 0;
        while (row + 1 < std::ssize(heights) && at.y >= top + heights[row]) top += heights[row++];
        const auto slot = [&](int block) { return (block + 4 * blocksPerRow) % blocksPerRow; };
        const auto jointBefore = [&](int block) {
            const float moved = jitter * (hashNoise(slot(block), row, seed) - 0.5F);
            return std::round((block + 0.25F + 0.5F * (row % 2) + moved) * kWallSide / blocksPerRow) + 0.5F;
        };
        int block = -2;
        while (at.x >= jointBefore(block + 1)) ++block;
        const float left = jointBefore(block);
        const float right = jointBefore(block + 1);
        const float bottom = top + heights[row];
        return Block{row * 64 + slot(block), -box(left, top - 0.5F, right, bottom - 0.5F, 2).distance(at),
                     at - Point{left + right, top + bottom} / 2};
    };
}

Bond rubble(int across, int down, float rounding, Seed seed) {
    return [=](Point at) {
        const Point cell{static_cast<float>(kWallSide) / across, static_cast<float>(kWallSide) / down};
        // Distances are measured as if cells were square, so wide cells give wide stones.
        const float squash = cell.y / cell.x;
        std::array<Block, 25> near;
        int count = 0;
        forEachCell({static_cast<int>(at.x / cell.x) - 2, static_cast<int>(at.y / cell.y) - 2, 5, 5}, [&](Cell node) {
            const Cell own{(node.x + 2 * across) % across, (node.y + 2 * down) % down};
            const Point centre{(node.x + 0.5F * (own.y % 2) + 0.75F * hashNoise(own.x, own.y, seed)) * cell.x,
                               (node.y + 0.2F + 0.6F * hashNoise(own.x, own.y, seed + 1)) * cell.y};
            near[count++] = {own.y * 64 + own.x, 0, {(at.x - centre.x) * squash, at.y - centre.y}};
        });
        Block block = *std::min_element(near.begin(), near.end(), [](const Block& a, const Block& b) {
            return dot(a.offset, a.offset) < dot(b.offset, b.offset);
        });
        float closeness = 0;
        for (const Block& other : near) {
            const Point apart = other.offset - block.offset;
            if (apart == Point{}) continue;
            const float toJoint = dot((other.offset + block.offset) / 2, apart) / length({apart.x * squash, apart.y});
            closeness += std::exp(-toJoint / rounding);
        }
        block.inset = -rounding * std::log(closeness);
        return block;
    };
}

void layStones(Relief& wall, const Shape& area, const Bond& bond, const Masonry& masonry) {
    const Bond facets = rubble(8, 12, 0.5F, wall.seed() + 5);
    wall.within(area, [&](Point at, float, Sample& sample) {
        const Block block = bond(at);
        const float chip = smoothstep(0.15F, 0.7F, wall.noise(at, {13, 13}, 2, 11));
        const float inset = block.inset - masonry.joint - masonry.chipping * chip;
        const float grit = wall.noise(at, {32, 40}, 1, 12);
        sample.solid = true;
        if (inset < 0) {
            sample.material = masonry.mortar.toned(masonry.mortar.tone * (1 + 0.25F * grit));
            sample.height = -0.8F * masonry.bevel - 0.2F;
            return;
        }
        const Block facet = facets(at);
        const float edge = 1 - saturate(inset / masonry.bevel);
        const float chisel = 0.5F * dot(facet.offset, tiltOf(wall, facet.id * 7 + block.id));
        const float pit = smoothstep(0.62F, 0.85F, wall.noise(at, {29, 37}, 1, 13));
        sample.height =
            -0.8F * masonry.bevel * edge * edge +
            masonry.roughness * (chisel + 0.1F * grit - 0.4F * pit + 0.07F * dot(block.offset, tiltOf(wall, block.id)));
        const float own = masonry.variety * 2 * (wall.random(block.id, 14) - 0.5F);
        const float cloud = masonry.stone.mottle * wall.noise(at, {6, 9}, 3, 15 + block.id);
        const float fall = -0.008F * block.offset.y - 0.002F * block.offset.x;
        const auto kind = static_cast<std::size_t>(7 * wall.random(block.id, 21));
        const Material& stone = kind < masonry.strays.size() ? masonry.strays[kind] : masonry.stone;
        sample.material = stone.toned(stone.tone * (1 + own + cloud + fall - 0.12F * pit * masonry.roughness));
    });
}

void frameWithStones(Relief& wall, const Shape& opening, Point centre, float width, Material stone) {
    const Shape frame = grow(opening, width) - opening;
    const Shape joints = (around(band(centre.y - 0.45F, centre.y + 0.45F), centre, 14) & band(0, centre.y + 1)) |
                         (shifted(repeated(band(7, 8), {0, 8}), centre) & band(centre.y, kWallSide));
    wall.add(grow(frame, 0.8F), stone.toned(0.25F), {0.3F});
    wall.add(frame - joints, stone, {2.2F, 1.2F});
    wall.within(frame, [&](Point at, float, Sample& sample) {
        sample.height += 0.25F * wall.noise(at, {20, 20}, 2, 16);
    });
}

void weather(Relief& wall, float strength) {
    wall.within(everywhere(), [&](Point at, float, Sample& sample) {
        const float streak = smoothstep(0, 0.7F, wall.noise(at, {18, 2}, 2, 17));
        const float reach = 11 + 7 * wall.noise(at, {9, 4}, 2, 18);
        const float corner = smoothstep(reach, -3, std::abs(wrapped(at.y, kWallSide)));
        sample.material.tone *= 1 - strength * (0.11F * streak + 0.24F * corner);
    });
}

void growMoss(Relief& wall, const Shape& area, float cover, float feather) {
    wall.within(area, [&](Point at, float inset, Sample& sample) {
        const float tuft = wall.noise(at, {32, 28}, 1, 19);
        const float damp = 0.8F * wall.noise(at, {5, 4}, 3, 20) - 0.16F * sample.height + 0.2F * tuft + cover - 2 +
                           smoothstep(0, feather, inset);
        if (damp < 0) return;
        sample.material = {Ramp::Moss, 0.42F + 0.12F * tuft + 0.25F * saturate(damp)};
        sample.height += 0.3F * tuft + 1.5F * saturate(2 * damp);
    });
}

}  // namespace castellan::artgen::flat
