#include "tools/artgen/figures/meshes/mesh_writer.hpp"

namespace castellan::artgen::figures {
namespace {

Transform movedTo(Vec3 place) {
    return {.origin = place};
}

}  // namespace

void greatGear(MeshWriter& mesh) {
    const Transform axle = pitched(90);
    mesh.colour(Ramp::Brass, 0.72);
    mesh.teeth({}, 40, 50, 20, 4);
    mesh.colour(Ramp::Brass, 0.88);
    mesh.hoop(axle * movedTo({0, 4, 0}), 42, 1.3);
    mesh.hoop(axle * movedTo({0, -4, 0}), 42, 1.3);
    mesh.colour(Ramp::Brass, 0.48);
    mesh.lathe(axle, {{35, 3}, {35, -3}, {37, -6}, {41, -6}, {41, 6}, {37, 6}, {35, 3}}, 24);
    mesh.colour(Ramp::Copper, 0.6);
    for (int spoke = 0; spoke < 6; ++spoke)
        mesh.lathe(rolled(60.0F * spoke), {{0, 9}, {4.6, 9}, {2.6, 18}, {2.6, 28}, {4.4, 36}, {0, 36}}, 8);
    mesh.colour(Ramp::Steel, 0.7);
    mesh.lathe(axle, {{0, -12}, {5, -12}, {5, -7}, {11, -6}, {11, 6}, {5, 7}, {5, 12}, {0, 12}}, 12);
    for (int bolt = 0; bolt < 6; ++bolt) mesh.box(rolled(60.0F * bolt) * movedTo({0, 39, 0}), {1.5, 1.5, 7});
}

void orrery(MeshWriter& mesh) {
    mesh.colour(Ramp::Sand, 0.85);
    mesh.lathe({}, {{0, 0}, {22, 0}, {22, 4}, {10, 8}, {5, 14}, {8, 22}, {5, 30}, {13, 34}, {0, 34}}, 12);
    mesh.colour(Ramp::Brass, 0.75);
    mesh.teeth(movedTo({0, 35.5, 0}) * pitched(90), 1, 19, 14, 1.5);
    mesh.rod({0, 34, 0}, {0, 64, 0}, 2);
    mesh.hoop(movedTo({0, 4, 0}), 21.5, 1.6);
    const Transform sun = movedTo({0, 68, 0});
    mesh.hoop(sun * rolled(20), 40, 1.2);
    mesh.hoop(sun * pitched(90), 29, 1.1);

    struct Planet {
        Ramp ramp;
        float orbit;
        float degrees;
        float radius;
    };
    double armHeight = 56;
    for (const Planet planet :
         {Planet{Ramp::Red, 15, 200, 3}, Planet{Ramp::Blue, 22, 70, 4.6}, Planet{Ramp::Verdigris, 33, 320, 5.6}}) {
        const Transform arm = yawed(planet.degrees);
        const Vec3 elbow = arm.point({0, armHeight, planet.orbit});
        const Vec3 centre = arm.point({0, 68, planet.orbit});
        mesh.colour(Ramp::Steel, 0.8);
        mesh.rod({0, armHeight, 0}, elbow, 1);
        mesh.rod(elbow, centre, 1);
        mesh.colour(planet.ramp, 0.75);
        mesh.ball(movedTo(centre), planet.radius);
        armHeight -= 5;
    }
    mesh.colour(Ramp::Fire, 0.8);
    mesh.ball(sun, 9);
}

/// It lies level on an upright shaft, so that spinning turns it as a gear turns.
void crownWheel(MeshWriter& mesh) {
    const Transform wheel = movedTo({0, 70, 0});
    mesh.colour(Ramp::Brass, 0.74);
    mesh.teeth(wheel * pitched(90), 38, 52, 14, 4);
    mesh.colour(Ramp::Copper, 0.6);
    for (int spoke = 0; spoke < 3; ++spoke) mesh.box(wheel * yawed(60.0F * spoke), {39, 2.4, 3});
    mesh.colour(Ramp::Steel, 0.66);
    mesh.lathe({}, {{0, 0}, {9, 0}, {4, 8}, {4, 62}, {9, 64}, {9, 76}, {4, 78}, {4, 100}, {0, 100}}, 8);
}

/// It stands at five to twelve.
void clockDial(MeshWriter& mesh) {
    mesh.colour(Ramp::Sand, 0.96);
    mesh.lathe(pitched(90), {{0, 0}, {44, 0}, {44, 2}, {0, 2}}, 24);
    mesh.colour(Ramp::Brass, 0.78);
    mesh.teeth({}, 43, 53, 24, 3.5);
    mesh.colour(Ramp::Stone, 0.12);
    for (int hour = 0; hour < 12; ++hour)
        mesh.box(rolled(30.0F * hour) * movedTo({0, 35, 2.6}), {hour % 3 == 0 ? 2.4 : 1.2, 5, 0.6});
    mesh.box(rolled(30) * movedTo({0, 13, 3.6}), {1.2, 19, 0.5});
    mesh.box(rolled(3) * movedTo({0, 9, 2.8}), {2, 13, 0.5});
    mesh.colour(Ramp::Red, 0.66);
    mesh.lathe(pitched(90), {{0, 2}, {4, 2}, {3, 5}, {0, 5}}, 8);
}

void chromeKey(MeshWriter& mesh) {
    mesh.colour(Ramp::Steel, 0.9);
    mesh.lathe({}, {{0, 0}, {3, 1}, {4, 4}, {4, 46}, {7, 49}, {7, 52}, {4, 55}, {4, 64}, {0, 64}}, 12);
    mesh.hoop(movedTo({0, 79, 0}) * pitched(90), 15, 4.6);
    mesh.ball(movedTo({0, 79, 0}), 6);
    mesh.rod({0, 64, 0}, {0, 94, 0}, 1.6);
    for (const double y : {8.0, 17.0, 26.0}) {
        const Vec3 tip{y == 17 ? 12.0 : 18.0, y, 0};
        mesh.rod({0, y, 0}, tip, 3.2);
        mesh.ball(movedTo(tip), 3.6);
    }
}

}  // namespace castellan::artgen::figures
