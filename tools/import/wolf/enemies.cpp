#include "tools/import/wolf/bundle_draft.hpp"

#include <fmt/core.h>

// The original's enemies as definitions, with its figures. It acts as a state ends and we act as one begins, so each
// shot here comes one state later than in its tables.
namespace castellan {
namespace {

constexpr int kNoSprite = ByEdition::kNone;

struct Pose {
    int frame = 0;
    int ticks = 0;       ///< 0 is for ever.
    std::string does{};  ///< More members of its state.
};

using Poses = std::vector<Pose>;

std::string withSound(std::string_view sound) {
    return fmt::format(R"("sound": "${}")", sound);
}

std::string shoots(std::string_view sound) {
    return R"("action": "shoot", )" + withSound(sound);
}

std::string launches(std::string_view projectile, std::string_view sound) {
    return fmt::format(R"("action": "launch", "projectile": "{}", {})", projectile, withSound(sound));
}

/// A list of states, with a comma before it.
std::string states(std::string_view name, std::string_view tag, const Poses& poses) {
    std::string list;
    for (const Pose& pose : poses) {
        list += fmt::format(R"({}{{"tag": "{}", "frame": {})", list.empty() ? "" : ",", tag, pose.frame);
        if (pose.ticks > 0) list += fmt::format(R"(, "ticks": {})", pose.ticks);
        list += pose.does.empty() ? "}" : ", " + pose.does + '}';
    }
    return fmt::format(R"(, "{}": [{}])", name, list);
}

/// Four steps, with a halt after each long one.
Poses stride(std::string_view action, int longTicks, int haltTicks, int shortTicks) {
    const std::string walks = fmt::format(R"("action": "{}")", action);
    return {{0, longTicks, walks}, {0, haltTicks}, {1, shortTicks, walks},
            {2, longTicks, walks}, {2, haltTicks}, {3, shortTicks, walks}};
}

/// Each frame in turn, the last for ever.
Poses falling(int frames, int ticks) {
    Poses poses;
    for (int frame = 0; frame < frames; ++frame) poses.push_back({frame, frame + 1 < frames ? ticks : 0});
    return poses;
}

/// Stands through its last words, and then falls. Frame 0 is upright.
Poses lastWords(int ticksUpright, int frames, int ticks) {
    Poses poses = falling(frames, ticks);
    poses.front().ticks = ticksUpright;
    return poses;
}

struct EnemyDraft {
    std::string_view name;
    std::string_view title;
    ByEdition firstSprite;
    std::vector<SpriteRun> runs;
    std::string rules;
    std::string states;
};

void addEnemy(BundleDraft& bundle, const EnemyDraft& enemy) {
    bundle.define(enemy.name, enemy.firstSprite[bundle.copy.edition], enemy.runs,
                  fmt::format(R"("type": "enemy", "title": "{0}", {1}, "dodge": 60, "alert-sound": "${2}-alert",
                                 "death-sound": "${2}-death", "states": {{{3}}})",
                              enemy.title, enemy.rules, enemy.name, enemy.states.substr(1)));
}

const char* const kWatches = R"("action": "watch")";

std::string standing(std::string_view tag) {
    return states("stand", tag, {{0, 0, kWatches}});
}

std::string chasing() {
    return states("chase", "walk", stride("chase", 10, 3, 8));
}

std::string patrolling() {
    return states("patrol", "walk", stride("patrol", 20, 5, 15));
}

/// The original opens fire at random, sooner when near, and does up to 63, 31 or 15 by distance. These come nearest.
std::string gunfire(int accuracy) {
    return fmt::format(R"("rest": [10, 110], "damage": [0, 31], "accuracy": {})", accuracy);
}

void addSoldiers(BundleDraft& bundle) {
    const auto soldier = [&](EnemyDraft enemy, const std::vector<int>& death, int ticksFalling,
                             const std::vector<int>& aiming, const Poses& attack) {
        enemy.runs = {{"stand", {0}, true},
                      {"walk", {8, 16, 24, 32}, true},
                      {"pain", {40, 44}},
                      {"death", death},
                      {"attack", aiming}};
        enemy.rules += R"(, "patrol-speed": 0.55)";
        enemy.states = standing("stand") + patrolling() + chasing() + states("attack", "attack", attack) +
                       states("pain", "pain", {{0, 5}, {1, 5}}) +
                       states("death", "death", falling(static_cast<int>(death.size()), ticksFalling));
        addEnemy(bundle, enemy);
    };
    const auto rules = [](std::string_view figures, int accuracy, std::string_view drops) {
        return fmt::format(R"({}, {}, "drops": "{}")", figures, gunfire(accuracy), drops);
    };
    const std::string pistol = shoots("guard-fire");
    const std::string burst = shoots("ss-fire");
    soldier({"guard",
             "guard",
             {50, 54},
             {},
             rules(R"("health": 25, "speed": 1.64, "reaction": [1, 64], "score": 100)", 80, "ammo-small")},
            {41, 42, 43, 45}, 15, {46, 47, 48}, {{0, 20}, {1, 20}, {2, 20, pistol}});
    soldier(
        {"ss",
         "SS",
         {138, 142},
         {},
         rules(R"("health": 100, "speed": 2.19, "reaction": [1, 43], "score": 500)", 95, "repeater-pickup")},
        {41, 42, 43, 45}, 15, {46, 47, 48},
        {{0, 20}, {1, 20}, {2, 10, burst}, {1, 10}, {2, 10, burst}, {1, 10}, {2, 10, burst}, {1, 10}, {2, 10, burst}});
    soldier({"mutant",
             "mutant",
             {187, 191},
             {},
             rules(R"("health": [45, 55, 65], "speed": 1.64, "reaction": [1, 43], "score": 700)", 80, "ammo-small")},
            {41, 42, 43, 45, 46}, 7, {47, 48, 49, 50}, {{0, 6}, {1, 20, pistol}, {2, 10}, {3, 20, pistol}});
    soldier({"officer",
             "officer",
             {238, 242},
             {},
             rules(R"("health": 50, "speed": 2.73, "reaction": 2, "score": 400)", 80, "ammo-small")},
            {41, 42, 43, 45, 46}, 11, {47, 48, 49}, {{0, 6}, {1, 20}, {2, 10, pistol}});

    const std::string bite = R"("action": "strike", )" + withSound("dog-bite");
    addEnemy(bundle, {"dog",
                      "dog",
                      {99, 103},
                      {{"walk", {0, 8, 16, 24}, true}, {"death", {32, 33, 34, 35}}, {"attack", {36, 37, 38, 0}}},
                      R"("health": 1, "speed": 3.2, "patrol-speed": 1.6, "reaction": [1, 32], "range": 1.3,
                       "damage": [0, 15], "accuracy": 70, "opens-doors": false, "score": 200)",
                      standing("walk") + patrolling() + chasing() +
                          states("attack", "attack", {{0, 10}, {1, 10}, {2, 10, bite}, {0, 10}, {3, 10}}) +
                          states("death", "death", falling(4, 15))});
}

void addProjectiles(BundleDraft& bundle) {
    const auto projectile = [&](std::string_view name, ByEdition sprite, const SpriteRun& run, std::string_view rules) {
        Poses flight;
        for (int frame = 0; frame < std::ssize(run.frames); ++frame) flight.push_back({frame, 6});
        flight.back().does = R"("next": "start")";
        bundle.define(name, sprite[bundle.copy.edition], {run},
                      fmt::format(R"("type": "projectile", {}, "states": {{{}}})", rules,
                                  states("start", run.tag, flight).substr(1)));
    };
    const auto rocket = [&](std::string_view name, ByEdition sprite) {
        constexpr int kSpritesToBurst = 12;
        const std::string burst = fmt::format("{}-burst", name);
        bundle.define(
            burst, sprite[bundle.copy.edition],
            {{"burst", {kSpritesToBurst, kSpritesToBurst + 1, kSpritesToBurst + 2}}},
            fmt::format(R"("type": "effect", "states": {{{}}})",
                        states("start", "burst", {{0, 6, withSound("rocket-hit")}, {1, 6}, {2, 6}}).substr(1)));
        if (!bundle.originals.things.contains(burst)) return;
        projectile(name, sprite, {"fly", {0}, true},
                   fmt::format(R"("speed": 8.75, "damage": [30, 61], "hit-effect": "{}")", burst));
    };
    rocket("rocket", {370, 292});
    rocket("knight-rocket", {kNoSprite, 307});
    projectile("syringe", {317}, {"fly", {0, 1, 2, 3}}, R"("speed": 8.75, "damage": [20, 51])");
    projectile("fireball", {326}, {"fly", {0, 1}}, R"("speed": 4.92, "damage": [0, 31])");
    projectile("angel-spark", {kNoSprite, 322}, {"fly", {0, 1, 2, 3}}, R"("speed": 8.75, "damage": [30, 61])");
}

/// A boss is seen only from the front, and never flinches.
struct Boss {
    std::string_view name;
    std::string_view title;
    ByEdition firstSprite;
    std::string_view figures;
    std::string_view throws;  ///< Its projectile, if it has one.
    std::vector<int> aiming;
    Poses attack;
    std::vector<int> death;
    Poses dying;
};

std::string bossRules(std::string_view figures, const Poses& attack) {
    const bool hasGun =
        std::ranges::any_of(attack, [](const Pose& pose) { return pose.does.find("shoot") != std::string::npos; });
    // For a thrower, accuracy is how often it aims ahead, which the original never does.
    return fmt::format(R"({}, {}, "reaction": 1, "ambush": true)", figures,
                       hasGun ? gunfire(95) : R"("rest": [10, 110], "accuracy": 0)");
}

void addBoss(BundleDraft& bundle, const Boss& boss) {
    if (!boss.throws.empty() && !bundle.originals.things.contains(boss.throws)) return;
    addEnemy(bundle, {boss.name,
                      boss.title,
                      boss.firstSprite,
                      {{"walk", {0, 1, 2, 3}}, {"attack", boss.aiming}, {"death", boss.death}},
                      bossRules(boss.figures, boss.attack),
                      standing("walk") + chasing() + states("attack", "attack", boss.attack) +
                          states("death", "death", boss.dying)});
}

/// From two chain guns in turn.
Poses volley(int shots, std::string_view sound) {
    Poses poses{{0, 30}, {1, 10}};
    for (int shot = 1; shot < shots; ++shot) poses.push_back({1 + shot % 2, 10, shoots(sound)});
    poses.push_back({0, 10, shoots(sound)});
    return poses;
}

/// In the original he is two enemies, one after the other. Here he has the health of both, and a second phase.
void addHitler(BundleDraft& bundle) {
    const Poses attack = volley(5, "boss-fire");
    Poses stamping = stride("chase", 10, 6, 8);
    stamping[1].does = stamping[4].does = withSound("hitler-step");
    Poses dying = lastWords(140, 9, 10);
    dying[1].does = withSound("slurp");
    addEnemy(bundle, {"hitler",
                      "Adolf Hitler",
                      {334},
                      {{"walk", {0, 1, 2, 3}},
                       {"attack", {4, 5, 6}},
                       {"shed", {8, 9, 10}},
                       {"run", {11, 12, 13, 14}},
                       {"fire", {15, 16, 17}},
                       {"death", {11, 19, 20, 21, 22, 23, 24, 25, 18}}},
                      bossRules(R"("health": [1300, 1850, 2100], "speed": 1.64, "score": 10000,
                         "phases": [{"health": 42, "speed": 2.73, "enter": "shed", "chase": "run", "attack": "fire"}])",
                                attack),
                      standing("walk") + states("chase", "walk", stamping) + states("attack", "attack", attack) +
                          states("shed", "shed", {{0, 10, withSound("hitler-unarmoured")}, {1, 10}, {2, 10}}) +
                          states("run", "run", stride("chase", 6, 4, 2)) + states("fire", "fire", attack) +
                          states("death", "death", dying)});
}

/// The figures that Hans, Gretel and Trans Grosse share.
constexpr std::string_view kKeyKeeper =
    R"("health": [850, 1050, 1200], "speed": 1.64, "score": 5000, "drops": "gold-key")";

void addWolfensteinBosses(BundleDraft& bundle) {
    constexpr std::string_view kGeneral = R"("health": [850, 1050, 1200], "speed": 1.64, "score": 5000)";
    const std::string gun = shoots("guard-fire");
    const std::string rocket = launches("rocket", "rocket-fire");
    addBoss(bundle, {"hans",
                     "Hans Grosse",
                     {296},
                     kKeyKeeper,
                     "",
                     {4, 5, 6},
                     volley(6, "boss-fire"),
                     {8, 9, 10, 7},
                     falling(4, 15)});
    addBoss(bundle, {"gretel",
                     "Gretel Grosse",
                     {385},
                     kKeyKeeper,
                     "",
                     {4, 5, 6},
                     volley(6, "guard-fire"),
                     {8, 9, 10, 7},
                     falling(4, 15)});
    addBoss(bundle, {"schabbs",
                     "Dr Schabbs",
                     {307},
                     R"("health": [850, 1550, 2400], "speed": 1.64, "score": 5000)",
                     "syringe",
                     {4, 5},
                     {{0, 30}, {1, 10, launches("syringe", "schabbs-throw")}},
                     {0, 6, 7, 8, 9},
                     lastWords(150, 5, 10)});
    addBoss(bundle, {"giftmacher",
                     "Otto Giftmacher",
                     {360},
                     kGeneral,
                     "rocket",
                     {4, 5},
                     {{0, 30}, {1, 10, rocket}},
                     {0, 6, 7, 8, 9},
                     lastWords(140, 5, 10)});
    addBoss(bundle, {"fettgesicht",
                     "General Fettgesicht",
                     {396},
                     kGeneral,
                     "rocket",
                     {4, 5, 6, 7},
                     {{0, 30}, {1, 10, rocket}, {2, 10, gun}, {3, 10, gun}, {2, 10, gun}, {3, 10, gun}},
                     {0, 8, 9, 10, 11},
                     lastWords(140, 5, 10)});
    Poses flames(9, {0, 8, launches("fireball", "fake-hitler-fire")});
    flames.front().does.clear();
    addBoss(bundle, {"fake-hitler",
                     "fake Hitler",
                     {321},
                     R"("health": [200, 400, 500], "speed": 1.64, "score": 2000)",
                     "fireball",
                     {4},
                     flames,
                     {7, 8, 9, 10, 11, 12},
                     falling(6, 10)});
    addHitler(bundle);
}

void addSpearBosses(BundleDraft& bundle) {
    const std::string gun = shoots("guard-fire");
    addBoss(bundle, {"trans",
                     "Trans Grosse",
                     {kNoSprite, 326},
                     kKeyKeeper,
                     "",
                     {4, 5, 6},
                     volley(6, "guard-fire"),
                     {0, 8, 9, 10, 7},
                     lastWords(105, 5, 15)});
    addBoss(
        bundle,
        {"wilhelm",
         "Barnacle Wilhelm",
         {kNoSprite, 337},
         R"("health": [950, 1150, 1300], "speed": 2.19, "score": 5000, "drops": "gold-key")",
         "rocket",
         {4, 5, 6, 7},
         {{0, 30}, {1, 10, launches("rocket", "rocket-fire")}, {2, 10, gun}, {3, 10, gun}, {2, 10, gun}, {3, 10, gun}},
         {0, 8, 9, 10, 11},
         lastWords(70, 5, 10)});
    addBoss(bundle, {"ubermutant",
                     "Übermutant",
                     {kNoSprite, 349},
                     R"("health": [1050, 1250, 1400], "speed": 3.2, "score": 5000, "drops": "gold-key")",
                     "",
                     {4, 5, 6, 7},
                     {{0, 30}, {1, 12}, {2, 12, gun}, {3, 12, gun}, {2, 12, gun}, {1, 12, gun}, {0, 12, gun}},
                     {0, 8, 9, 10, 11, 12},
                     lastWords(70, 6, 15)});
    const std::string rocket = launches("knight-rocket", "death-knight-fire");
    const std::string twoGuns = gun + R"(, "count": 2)";
    addBoss(bundle, {"death-knight",
                     "Death Knight",
                     {kNoSprite, 362},
                     R"("health": [1250, 1450, 1600], "speed": 2.19, "score": 5000, "drops": "gold-key")",
                     "knight-rocket",
                     {4, 5, 6, 7},
                     {{0, 30}, {1, 10, rocket}, {3, 10, twoGuns}, {2, 10, rocket}, {3, 10, twoGuns}},
                     {0, 8, 9, 10, 11, 12, 13, 14},
                     lastWords(105, 8, 10)});
    const std::string spark = launches("angel-spark", "angel-fire");
    Poses dying = lastWords(105, 9, 10);
    dying[1].does = withSound("slurp");
    // The original is tired after one attack in four, and for four times as long.
    addBoss(bundle,
            {"angel",
             "Angel of Death",
             {kNoSprite, 385},
             R"("health": [1450, 1650, 2000], "speed": 1.64, "score": 5000)",
             "angel-spark",
             {4, 5, 6, 7},
             {{0, 10}, {1, 20}, {0, 10, spark}, {1, 20}, {0, 10, spark}, {2, 35, withSound("angel-tired")}, {3, 35}},
             {0, 8, 9, 10, 11, 12, 13, 14, 15},
             dying});
}

/// They hurt by touch.
void addGhosts(BundleDraft& bundle) {
    constexpr std::string_view kTouch = R"("range": 1, "damage": 8, "opens-doors": false, "ambush": true)";
    const auto haunting = [](int frames, const std::string& more) {
        Poses watching;
        Poses gliding;
        for (int frame = 0; frame < frames; ++frame) {
            watching.push_back({frame, 10, kWatches + more});
            gliding.push_back({frame, 10, R"("action": "chase")" + more});
        }
        return states("stand", "walk", watching) + states("chase", "walk", gliding) +
               states("attack", "walk", {{0, 4, R"("action": "strike")" + more}});
    };
    for (int sprite = 288; const std::string_view name : {"blinky", "pinky", "clyde", "inky"}) {
        addEnemy(bundle, {name,
                          "ghost",
                          {sprite},
                          {{"walk", {0, 1}}},
                          fmt::format(R"("speed": 1.6, {})", kTouch),
                          haunting(2, R"(, "shielded": true)") + states("death", "walk", {{0}})});
        sprite += 2;
    }
    addEnemy(bundle, {"spectre",
                      "spectre",
                      {kNoSprite, 377},
                      {{"walk", {0, 1, 2, 3}}, {"death", {4, 5, 6, 7}}},
                      fmt::format(R"("health": [5, 15, 25], "speed": 0.85, "score": 200, {})", kTouch),
                      haunting(4, "") + states("death", "death", falling(4, 10))});
}

}  // namespace

void addWolfEnemies(BundleDraft& bundle) {
    addSoldiers(bundle);
    addProjectiles(bundle);
    addWolfensteinBosses(bundle);
    addSpearBosses(bundle);
    addGhosts(bundle);
}

}  // namespace castellan
