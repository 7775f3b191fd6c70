#include "tools/artgen/catalogue.hpp"

#include "tools/artgen/figures/enemies/enemy.hpp"
#include "tools/artgen/figures/meshes/mesh_writer.hpp"
#include "tools/artgen/figures/props/props.hpp"
#include "tools/artgen/figures/weapons/weapons.hpp"
#include "tools/artgen/toolkit/output.hpp"

namespace castellan::artgen {

using namespace figures;

namespace {

struct Animation {
    const char* tag;
    Action action;
    int frames;
    bool inEveryDirection;
};

constexpr Animation kAnimations[] = {{"stand", Action::Stand, 1, true},    {"walk", Action::Walk, 4, true},
                                     {"windup", Action::Windup, 2, false}, {"attack", Action::Attack, 2, false},
                                     {"pain", Action::Pain, 1, false},     {"death", Action::Death, 5, false}};

Asset enemy(const std::string& name, void (*build)(const Node&, Keyframe)) {
    const auto make = [=](const Job& job) {
        std::vector<Clip> clips;
        for (int degrees = 0; degrees < 360; degrees += 45) {
            for (const Animation& animation : kAnimations) {
                if (degrees != 0 && !animation.inEveryDirection) continue;
                Clip clip{.tag = animation.tag, .milliseconds = 150};
                if (degrees != 0) clip.tag += "@" + std::to_string(degrees);
                for (int frame = 0; frame < animation.frames; ++frame) {
                    clip.frames.push_back(render(kEnemyCamera, job.seed, [&](const Node& ground) {
                        build(ground.yaw(-degrees), {animation.action, frame});
                    }));
                }
                clips.push_back(clip);
            }
        }
        writeSheet(job, "enemies/" + name, clips);
    };
    return {name, make};
}

Asset weapon(const std::string& name, void (*build)(const Node&, AttackFrame)) {
    const auto make = [=](const Job& job) {
        const auto at = [&](AttackFrame frame) {
            return render(kHeldCamera, job.seed, [&](const Node& view) { build(view, frame); });
        };
        writeSheet(
            job, "weapons/" + name,
            {{"idle", {at(AttackFrame::Idle)}},
             {"attack",
              {at(AttackFrame::Ready), at(AttackFrame::Fire), at(AttackFrame::Recoil), at(AttackFrame::Return)}}});
    };
    return {name, make};
}

Asset sprite(const Prop& prop) {
    const auto make = [=](const Job& job) {
        Clip clip;
        for (int frame = 0; frame < prop.frames; ++frame) {
            clip.frames.push_back(render(prop.camera, job.seed, [&](const Node& node) { prop.build(node, frame); }));
        }
        if (prop.frames == 1) {
            writeTexture(job, "sprites/" + prop.name, clip.frames.front());
        } else {
            writeSheet(job, "sprites/" + prop.name, {clip});
        }
    };
    return {prop.name, make};
}

Asset mesh(const std::string& name, void (*build)(MeshWriter&)) {
    const auto make = [=](const Job& job) {
        MeshWriter writer;
        build(writer);
        writer.write(job, name);
    };
    return {name, make};
}

}  // namespace

Assets enemyAssets() {
    return {enemy("guard", guard),   enemy("hound", hound),   enemy("officer", officer),
            enemy("heavy", heavy),   enemy("lurker", lurker), enemy("alchemist", alchemist),
            enemy("sapper", sapper), enemy("wasp", wasp),     enemy("forgemaster", forgemaster),
            enemy("boss", boss)};
}

Assets weaponAssets() {
    return {weapon("blade-view", heldBlade),           weapon("pistol-view", heldPistol),
            weapon("repeater-view", heldRepeater),     weapon("gatling-view", heldGatling),
            weapon("scattergun-view", heldScattergun), weapon("bombard-view", heldBombard)};
}

Assets spriteAssets() {
    Assets assets;
    for (const Props& props :
         {supplies(), treasures(), furniture(), workshop(), monuments(), garden(), lights(), effects()}) {
        for (const Prop& prop : props) assets.push_back(sprite(prop));
    }
    return assets;
}

Assets meshAssets() {
    return {mesh("great-gear", greatGear), mesh("orrery", orrery), mesh("chrome-key", chromeKey),
            mesh("crown-wheel", crownWheel), mesh("clock-dial", clockDial)};
}

}  // namespace castellan::artgen
