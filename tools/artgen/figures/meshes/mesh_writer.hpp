#pragma once

#include <map>

#include "tools/artgen/figures/sculpt/shapes.hpp"
#include "tools/artgen/toolkit/ramps.hpp"

namespace castellan::artgen::figures {

/// Gathers solids as the text of an OBJ file and its MTL. Y is up and the front is +z.
class MeshWriter {
public:
    /// What is added from now on has this colour.
    void colour(Ramp ramp, float tone);
    /// Spins a profile that runs from bottom to top about y. Smooth around, and along too where the profile bends
    /// gently.
    void lathe(const Transform& place, const Outline& profile, int sides);
    void ball(const Transform& place, float radius);
    void rod(Vec3 from, Vec3 to, float radius);
    /// Lies about y.
    void hoop(const Transform& place, float radius, float thickness);
    /// A toothed rim about z.
    void teeth(const Transform& place, float inner, float outer, int count, float halfDepth);
    void box(const Transform& place, Vec3 half);

    /// data/meshes/NAME.obj and NAME.mtl.
    void write(const Job& job, const std::string& name) const;

private:
    struct Vertex {
        Vec3 at;
        Vec3 normal;
    };

    /// Corners go anticlockwise, seen from outside.
    void quad(const Transform& place, const std::array<Vertex, 4>& corners);
    void flatQuad(const Transform& place, Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    /// Its number in the OBJ file, where equal lines are written once.
    int numbered(std::map<std::string, int>& known, const char* kind, Vec3 value);

    std::map<std::string, int> positions_;
    std::map<std::string, int> normals_;
    int colours_ = 0;
    std::string vertexLines_;
    std::string faceLines_;
    std::string materialLines_;
};

void greatGear(MeshWriter& mesh);
void orrery(MeshWriter& mesh);
void chromeKey(MeshWriter& mesh);
void crownWheel(MeshWriter& mesh);
void clockDial(MeshWriter& mesh);

}  // namespace castellan::artgen::figures
