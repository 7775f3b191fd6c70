#include "tools/artgen/interface/pictures.hpp"
#include "tools/artgen/relief/fittings.hpp"

namespace castellan::artgen::flat {
namespace {

/// Capitals stand between 0 and 36.
struct Letter {
    Shape shape;
    float width;
};

Shape footSerif(float centre, float half) {
    return polygon({{centre - half, 36}, {centre - half, 34}, {centre, 28}, {centre + half, 34}, {centre + half, 36}});
}

Shape headSerif(float centre, float half) {
    return polygon({{centre - half, 0}, {centre - half, 2}, {centre, 8}, {centre + half, 2}, {centre + half, 0}});
}

Letter letterOf(char name) {
    const Shape stem = box(3, 0, 10, 36) | headSerif(6.5F, 6.5F) | footSerif(6.5F, 6.5F);
    const Shape foot = polygon({{5, 32}, {17, 32}, {22, 24}, {24, 24}, {23, 36}, {5, 36}});
    switch (name) {
        case 'C':
            return {(ellipse({16, 18}, {16, 18.6F}) - ellipse({18.5F, 18}, {11, 14.6F}) - box(20, 9, 40, 28) -
                     upright(27, 40)) |
                        polygon({{20, 3}, {27, 0}, {27, 13}, {25, 13}}) |
                        polygon({{21, 33}, {26, 25}, {28, 26}, {27, 32}}),
                    27};
        case 'A':
            return {polygon({{12, 0}, {18, 0}, {28, 35}, {20, 35}, {13, 10}, {7, 35}, {3, 35}}) | box(8, 22, 22, 26) |
                        footSerif(5.5F, 5.5F) | footSerif(23.5F, 7),
                    30};
        case 'S':
            return {stroke({{19, 4}, {14, 2}, {8, 2.2F}, {4, 5}, {3, 9}}, 2.1F) |
                        stroke({{4, 32}, {9, 34}, {15, 33.8F}, {19.5F, 31}, {21, 26}}, 2.1F) |
                        stroke({{4.4F, 9}, {6.4F, 13.4F}, {17.4F, 21.4F}, {19.6F, 26}}, 3.6F) |
                        polygon({{16, 3}, {22, 0}, {22, 12}, {20, 12}}) | polygon({{8, 33}, {1, 36}, {1, 23}, {3, 23}}),
                    23};
        case 'T':
            return {mirrored(polygon({{0, 0}, {20, 0}, {20, 4}, {6.5F, 4}, {2, 12}, {0, 12}}), 13.5F) |
                        box(10, 0, 17, 36) | footSerif(13.5F, 7.5F),
                    27};
        case 'E':
            return {stem | foot | polygon({{5, 0}, {22, 0}, {22, 11}, {20, 11}, {16, 4}, {5, 4}}) | box(5, 16, 17, 20) |
                        polygon({{14, 18}, {17, 12.5F}, {18.5F, 12.5F}, {18.5F, 23.5F}, {17, 23.5F}}),
                    24};
        case 'L': return {stem | foot, 24};
        default:
            return {box(3, 0, 7, 36) | box(22, 0, 26, 36) | polygon({{0, 0}, {10, 0}, {26, 27}, {26, 36}, {22, 36}}) |
                        footSerif(5, 5) | headSerif(24, 5),
                    29};
    }
}

}  // namespace

RgbaImage logo(Seed seed) {
    Relief sign({280, 72}, seed);
    addGear(sign, {92, 38}, 25, 18, 0.01F, kCopper.toned(0.4F), -4);
    addGear(sign, {188, 38}, 25, 18, 0.02F, kCopper.toned(0.4F), -4);
    addGear(sign, {140, 36}, 32, 24, 0, kIron.toned(0.5F), -2);
    const Shape ribbon = mirrored(polygon({{1, 23}, {200, 23}, {200, 50}, {1, 50}, {9, 36.5F}}), 140);
    sign.add(ribbon, kRedCloth.toned(0.45F), {0, 3});

    constexpr std::string_view kTitle = "CASTELLAN";
    float left = 14;
    for (const char name : kTitle) {
        const Letter letter = letterOf(name);
        const Shape shape = shifted(letter.shape, {left, 18});
        sign.add(grow(shape, 1.4F), glowing(Ramp::Wood, 0.06F), {3});
        sign.add(shape, kBrass, {5, 1.9F});
        sign.within(shape, [](Point at, float, Sample& sample) {
            sample.material.tone *= 1.42F - 0.42F * smoothstep(24, 52, at.y);
        });
        left += letter.width + 2;
    }
    return outlined(sign.picture());
}

}  // namespace castellan::artgen::flat
