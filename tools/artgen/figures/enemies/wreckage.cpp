#include "tools/artgen/figures/enemies/enemy.hpp"

namespace castellan::artgen::figures {

void shedParts(const Node& ground, Keyframe keyframe, Vec3 wound) {
    if (keyframe.action == Action::Pain) {
        flash(ground.at(wound + Vec3{4, 0, 6}), 8, 1);
        sparks(ground.at(wound + Vec3{4, 0, 6}), 12, 26, 9, 1);
    }
    if (keyframe.action != Action::Death) return;

    const int frame = keyframe.frame;
    const Node burst = ground.at({wound.x - frame * 3.0, wound.y * (1 - frame * 0.2), wound.z + 8});
    if (frame < 2) flash(burst, 19 - 7 * frame, frame);
    if (frame < 4) sparks(burst, 14 + 6 * frame, 34 + 5 * frame, 16 - 4 * frame, frame);
    if (frame == 2 || frame == 3)
        smoke(ground.at({-8, wound.y * 0.5 + 9 * frame, -20}), 4 * frame, 10 - 2 * frame, frame);

    const Vec3 landings[] = {{-48, 2, 12}, {40, 2, 20}, {-12, 2, 24}, {49, 2, 4}, {17, 2, 25}};
    const float flown = (frame + 1) / 5.0F;
    int index = 0;
    for (const Vec3 landing : landings) {
        const Vec3 place = mix(wound, landing, flown) + Vec3{0, (70 + 18 * (index % 3)) * flown * (1 - flown), 0};
        const Node tumbling = ground.at(place).roll((1 - flown) * 200 * index).pitch(-58 * flown);
        tumbling.gear(index % 2 == 0 ? kGold : kSteel, {}, 6 - index * 0.5F, 8);
        ++index;
    }
}

}  // namespace castellan::artgen::figures
