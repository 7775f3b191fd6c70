#include <fmt/core.h>

#include "tools/artgen/interface/pictures.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

// The hero, a bearded clockmaker with goggles pushed up. Drawings show the left half and are mirrored.
namespace castellan::artgen::flat {
namespace {

constexpr Size kFaceSize{28, 30};

struct Ink {
    char mark;
    Ramp ramp;
    float tone;
};

constexpr std::array<Ink, 23> kInks{{
    {'1', Ramp::Skin, 0.2F},      {'2', Ramp::Skin, 0.42F},      {'3', Ramp::Skin, 0.6F},
    {'4', Ramp::Skin, 0.72F},     {'5', Ramp::Skin, 0.86F},      {'h', Ramp::Wood, 0.22F},
    {'i', Ramp::Wood, 0.4F},      {'j', Ramp::Wood, 0.58F},      {'a', Ramp::Brass, 0.36F},
    {'b', Ramp::Brass, 0.62F},    {'c', Ramp::Brass, 0.88F},     {'l', Ramp::Verdigris, 0.35F},
    {'m', Ramp::Verdigris, 0.6F}, {'n', Ramp::Verdigris, 0.95F}, {'w', Ramp::Grey, 0.95F},
    {'k', Ramp::Stone, 0.05F},    {'e', Ramp::Blue, 0.5F},       {'r', Ramp::Red, 0.36F},
    {'s', Ramp::Red, 0.62F},      {'u', Ramp::Blue, 0.26F},      {'v', Ramp::Blue, 0.44F},
    {'p', Ramp::Violet, 0.5F},    {'g', Ramp::Sand, 0.86F},
}};

/// Rows are parted by spaces, and a dot leaves the pixel alone.
struct Drawing {
    Pixel corner;
    std::string_view rows;
};

constexpr Drawing kHead{{0, 0},
                        "........hhihhi ......hhijjiij .....hijjiijji ....hiiabbbaij ...hiibcnmlbai ...hhhbmmllbab "
                        "...hhhbmlllbah ...hiiiabbba22 ...hii23222334 ...hi234455555 ...hi344444455 ...hi344444444 "
                        "..2hi322222234 .23h2333333335 .24h3433333235 .23h3444444345 ..2h3455544345 ..2hi344443455 "
                        "...hi334432344 ...hii33332112 ...hiji3iijjji ...hijiijjiiii ....hijih22111 ....hiijii3444 "
                        ".....hijjiiiii ...uu1hijjijji .uuvvu1hiijiij uvvvvsr1hhiiii vvbvvvssrrhhhh vvvvvuvsssrrrr"};

constexpr Drawing kCalmBrow{{6, 10}, ".hhhh hiiihh"};
constexpr Drawing kFierceBrow{{6, 10}, "hhh .iihhhh"};
constexpr Drawing kRaisedBrow{{6, 9}, "...hhh hhhi ..3333"};
constexpr Drawing kWhites{{7, 13}, "wwww 4www"};
constexpr Drawing kShutEye{{6, 12}, "2kk222 333kkk 2kk22"};
constexpr Drawing kDeadEye{{6, 12}, "222222 122221 2kkkk2"};
constexpr Drawing kGrin{{8, 21}, "1kiiii ikwwww iikggg iiikkk"};
constexpr Drawing kGrittedTeeth{{9, 22}, "ihkkk hkgwg khhhh"};
constexpr Drawing kShout{{10, 21}, "hkww kkkk kkrr hkss .hhh"};

/// Each adds to those before it. These are drawn once, not mirrored.
constexpr std::array<Drawing, 4> kWounds{{
    {{18, 16}, "..s .s2 r2"},
    {{5, 8}, "..rs ..s . . . . . .pppp .2pp2 ..s ..s"},
    {{15, 4}, "..kn ...k ..k.k . ggwwggg gwssrgg ...s . . . . . . . s s r"},
    {{5, 9}, ".s..rs .s...s .r . ..pp1p ..pppp . sr .sr.......s ..s......ss .........s . . ....s ....sr .....r"},
}};

enum class Sides { Both, One };

void draw(RgbaImage& face, const Drawing& drawing, Sides sides = Sides::Both) {
    const auto put = [&](Pixel at, const Ink& ink) {
        const float light = 1.08F - 0.24F * smoothstep(9, 24, at.x);
        face[at] = {rampEntry(ink.ramp, ink.tone * light), kOpaque};
    };
    Pixel at = drawing.corner;
    for (const char mark : drawing.rows) {
        for (const Ink& ink : kInks) {
            if (ink.mark != mark) continue;
            put(at, ink);
            if (sides == Sides::Both) put({kFaceSize.width - 1 - at.x, at.y}, ink);
        }
        at = mark == ' ' ? Pixel{drawing.corner.x, at.y + 1} : Pixel{at.x + 1, at.y};
    }
}

RgbaImage faceOf(std::initializer_list<Drawing> features, int wounds) {
    RgbaImage face(kFaceSize);
    draw(face, kHead);
    for (const Drawing& feature : features) draw(face, feature);
    for (int wound = 0; wound < wounds; ++wound) draw(face, kWounds[wound], Sides::One);
    return outlined(face);
}

RgbaImage looking(RgbaImage face, int glance) {
    for (const int x : {glance == 0 ? 9 : 8 + glance, glance == 0 ? 17 : 18 + glance})
        draw(face, {{x, 13}, "ke ee"}, Sides::One);
    return face;
}

}  // namespace

std::vector<Clip> faceClips() {
    std::vector<Clip> clips;
    for (int wounds = 0; wounds <= 4; ++wounds) {
        const RgbaImage face = wounds < 2    ? faceOf({kCalmBrow, kWhites}, wounds)
                               : wounds == 2 ? faceOf({kFierceBrow, kWhites}, wounds)
                                             : faceOf({kFierceBrow, kWhites, kGrittedTeeth}, wounds);
        clips.push_back(
            {fmt::format("health-{}", 4 - wounds), {looking(face, 0), looking(face, -1), looking(face, 1)}, 700});
    }
    clips.push_back({"hurt", {faceOf({kRaisedBrow, kShutEye, kShout}, 1)}});
    clips.push_back({"grin", {looking(faceOf({kFierceBrow, kWhites, kGrin}, 0), 0)}});
    RgbaImage dead = faceOf({kRaisedBrow, kDeadEye}, 3);
    for (Rgba& pixel : dead.values()) pixel.colour = rampEntry(Ramp::Stone, 0.08F + pixel.colour.g / 260.0F);
    clips.push_back({"dead", {dead}});
    return clips;
}

}  // namespace castellan::artgen::flat
