#include "tools/artgen/relief/fittings.hpp"

#include "tools/artgen/relief/glyphs.hpp"

namespace castellan::artgen::flat {

void addBoard(Relief& wall, const Shape& shape, Material wood, Form form, Grain grain, int salt) {
    wall.add(shape, wood, form);
    const float own = 0.18F * (wall.random(salt, 40) - 0.5F);
    wall.within(shape, [&](Point at, float, Sample& sample) {
        const Point along = grain == Grain::Upright ? at : Point{at.y, at.x};
        const float rings = along.x / 4 + 2.2F * wall.noise(along, {5, 1}, 2, 41 + salt);
        const float line = smoothstep(0.26F, 0.05F, std::abs(wrapped(rings, 1)));
        const float fibre = wall.noise(along, {48, 5}, 1, 42 + salt);
        sample.material.tone *= 1.04F + own - 0.15F * line + 0.09F * fibre;
        sample.height -= 0.05F * line;
    });
}

void addPlanks(Relief& wall, int count, Material wood, Grain grain) {
    wall.add(everywhere(), wood.toned(0.13F), {-1.5F});
    for (int plank = 0; plank < count; ++plank) {
        const float from = std::round(static_cast<float>(plank * kWallSide) / count);
        const float to = std::round(static_cast<float>((plank + 1) * kWallSide) / count) - 1;
        addBoard(wall, grain == Grain::Upright ? upright(from, to) : band(from, to), wood, {0, 1.1F}, grain, plank);
    }
}

void addPanel(Relief& wall, const Shape& shape, Material wood, int salt) {
    wall.add(grow(shape, 1), wood.toned(wood.tone * 1.1F), {1, 1});
    wall.add(grow(shape, -1), wood.toned(wood.tone * 0.7F), {-1.6F});
    addBoard(wall, grow(shape, -2), wood.toned(wood.tone * 1.14F), {0, 2}, Grain::Upright, salt);
}

void addStuds(Relief& wall, const Shape& heads, Material metal) {
    wall.tint(shifted(heads, {0.7F, 1}), 0.62F);
    wall.paint(heads, metal);
    wall.emboss(heads, {1.2F, 1.4F});
}

void addGear(Relief& wall, Point centre, float radius, int teeth, float turns, Material metal, float height) {
    const Shape spokes =
        around(band(centre.y - radius * 0.11F, centre.y + radius * 0.11F), centre, teeth % 3 == 0 ? 6 : 4, turns);
    const Shape hollow = circle(centre, radius * 0.64F);
    wall.add(spokes & hollow, metal.toned(metal.tone * 0.85F), {height - 0.7F, 1});
    wall.add(cog(centre, radius, teeth, turns) - hollow, metal, {height, 1.1F});
    wall.add(circle(centre, radius * 0.3F), metal, {height + 0.8F, 1.4F});
    wall.add(circle(centre, radius * 0.13F), kIron.toned(0.45F), {height + 1.8F, 1.4F});
}

void addChain(Relief& wall, Point top, int links, float height) {
    for (int link = 0; link < links; link += 2) {
        const float y = top.y + link * 4;
        wall.add(rim(box(top.x - 1.9F, y, top.x + 1.9F, y + 6, 1.9F), 1.5F), kIron.toned(0.55F), {height, 0.9F});
    }
    for (int link = 1; link < links; link += 2) {
        const float y = top.y + link * 4;
        wall.add(box(top.x - 1, y, top.x + 1, y + 6, 1), kIron.toned(0.62F), {height + 1, 1});
    }
}

void addDial(Relief& wall, Point centre, float radius, float height) {
    wall.add(circle(centre, radius), kParchment.toned(0.93F), {height - 0.8F});
    wall.add(rim(circle(centre, radius), 2.6F), kBrass, {height, 1.3F});
    const Shape tick = box(centre.x + radius * 0.58F, centre.y - 0.55F, centre.x + radius - 2.4F, centre.y + 0.55F);
    wall.tint(around(tick, centre, radius > 10 ? 12 : 8), 0.25F);
}

Shape badge(Point centre, float size) {
    const Shape tower = mirrored(polygon({{-4, 6},
                                          {-3, -1.5F},
                                          {-4.6F, -3},
                                          {-4.6F, -6},
                                          {-2.4F, -6},
                                          {-2.4F, -4},
                                          {-1, -4},
                                          {-1, -6},
                                          {4, -6},
                                          {4, 6}}),
                                 0) -
                        roundArch(-1.2F, 1.6F, 1.2F, 8);
    return shifted(scaled((cog({}, 11.4F, 12) - circle({}, 8.4F)) | tower, size), centre);
}

void hangBanner(Relief& wall, Material cloth) {
    const Shape banner = polygon({{15, 6}, {49, 6}, {49, 50}, {32, 60}, {15, 50}});
    wall.add(banner, cloth, {4});
    wall.paint(rim(grow(banner, -2.5F), 1) & band(10, 64), kBrass.toned(0.68F));
    wall.paint(badge({32, 29}, 1), kBrass.toned(0.72F));
    wall.paint(diamond({32, 49}, {3, 3.6F}), kBrass.toned(0.68F));
    wall.within(banner, [&](Point at, float, Sample& sample) {
        const float fold = std::sin((at.x - 32) * (0.72F - at.y * 0.004F) + wall.noise(at, {3, 2}, 1, 43));
        sample.height += fold * (0.75F + at.y * 0.01F);
        sample.material.shine = 0;
        sample.material.tone *= 1.08F - at.y * 0.004F;
    });
    wall.add(box(10, 4, 54, 7, 1) | mirrored(circle({10, 5.5F}, 2.6F), 32), kBrass, {5, 1.6F});
    wall.add(mirrored(box(16, 3, 20, 9) | box(25, 3, 29, 9), 32), cloth, {5.6F, 1.2F});
}

void hangSign(Relief& wall, int digit, Material enamel) {
    const Shape plaque = box(17, 15, 47, 45) - mirrored(circle({17, 15}, 4) | circle({17, 45}, 4), 32);
    wall.add(plaque, kBrass, {3.4F, 1.2F});
    wall.add(grow(plaque, -2), enamel, {2.6F});
    wall.add(shifted(scaled(pennedGlyph(U'0' + digit), 1.5F), {24, 13.5F}), kBrass.toned(0.82F), {3.8F, 0.8F});
}

Shape masonsMark(Point centre) {
    return cog(centre, 4.8F, 8) - circle(centre, 1.8F);
}

void cutMasonsMark(Relief& wall, Point centre) {
    Material own;
    wall.within(circle(centre, 2), [&](Point, float, Sample& sample) {
        if (sample.material.tone > own.tone) own = sample.material;
    });
    wall.add(circle(centre, 6.8F), own.toned(own.tone * 0.72F), {-1.2F});
    wall.add(masonsMark(centre), own.toned(own.tone * 1.14F), {0, 0.7F});
}

}  // namespace castellan::artgen::flat
