#include "tools/artgen/figures/meshes/mesh_writer.hpp"

#include <fmt/core.h>

namespace castellan::artgen::figures {

void MeshWriter::colour(Ramp ramp, float tone) {
    const Colour diffuse = colourOf(rampEntry(ramp, tone));
    materialLines_ +=
        fmt::format("newmtl colour{}\nKd {:.4f} {:.4f} {:.4f}\n", ++colours_, diffuse.r, diffuse.g, diffuse.b);
    faceLines_ += fmt::format("usemtl colour{}\n", colours_);
}

void MeshWriter::lathe(const Transform& place, const Outline& profile, int sides) {
    const int spans = static_cast<int>(profile.size()) - 1;
    const auto normalOf = [&](int span) {
        const int from = std::clamp(span, 0, spans - 1);
        return unit({0, profile[from].x - profile[from + 1].x, profile[from + 1].y - profile[from].y});
    };
    for (int span = 0; span < spans; ++span) {
        const auto vertex = [&](int side, int end) {
            const Vec3 own = normalOf(span);
            const Vec3 next = normalOf(span + 2 * end - 1);
            const Transform turn = yawed(360.0F * (side % sides) / sides);
            return Vertex{turn.point({0, profile[span + end].y, profile[span + end].x}),
                          turn.direction(dot(own, next) > 0.45F ? unit(own + next) : own)};
        };
        for (int side = 0; side < sides; ++side) {
            quad(place, {vertex(side, 0), vertex(side + 1, 0), vertex(side + 1, 1), vertex(side, 1)});
        }
    }
}

void MeshWriter::ball(const Transform& place, float radius) {
    Outline arc;
    for (int degrees = 0; degrees <= 180; degrees += 30)
        arc.push_back({radius * sine(degrees), -radius * cosine(degrees)});
    lathe(place, arc, 12);
}

void MeshWriter::rod(Vec3 from, Vec3 to, float radius) {
    const float reach = length(to - from);
    lathe(pointing(from, to), {{0, 0}, {radius, 0}, {radius, reach}, {0, reach}}, 8);
}

void MeshWriter::hoop(const Transform& place, float radius, float thickness) {
    Outline circle;
    for (int degrees = 0; degrees <= 360; degrees += 60) {
        circle.push_back({radius + thickness * sine(degrees - 90), -thickness * cosine(degrees - 90)});
    }
    lathe(place, circle, 24);
}

void MeshWriter::teeth(const Transform& place, float inner, float outer, int count, float halfDepth) {
    const float root = outer * (1 - 2.4F / count);
    const Corner steps[] = {{0, root}, {0.16, outer}, {0.42, outer}, {0.58, root}, {1, root}};
    for (int tooth = 0; tooth < count; ++tooth) {
        for (int step = 0; step < 4; ++step) {
            const auto corner = [&](int end, bool outside, float z) {
                const Corner at = steps[step + end];
                return rolled(360.0F * (tooth + at.x) / count).point({outside ? at.y : inner, 0, z * halfDepth});
            };
            flatQuad(place, corner(0, false, 1), corner(0, true, 1), corner(1, true, 1), corner(1, false, 1));
            flatQuad(place, corner(1, false, -1), corner(1, true, -1), corner(0, true, -1), corner(0, false, -1));
            flatQuad(place, corner(0, true, 1), corner(0, true, -1), corner(1, true, -1), corner(1, true, 1));
            flatQuad(place, corner(1, false, 1), corner(1, false, -1), corner(0, false, -1), corner(0, false, 1));
        }
    }
}

void MeshWriter::box(const Transform& place, Vec3 half) {
    for (const Transform& turn : {yawed(0), yawed(90), yawed(180), yawed(270), pitched(90), pitched(270)}) {
        const auto corner = [&](float x, float y) {
            const Vec3 onCube = turn.point({x, y, 1});
            return Vec3{onCube.x * half.x, onCube.y * half.y, onCube.z * half.z};
        };
        flatQuad(place, corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1));
    }
}

void MeshWriter::write(const Job& job, const std::string& name) const {
    const Path folder = job.root / "data/meshes";
    std::filesystem::create_directories(folder);
    writeFileAtomically(folder / (name + ".obj"), fmt::format("mtllib {}.mtl\n{}{}", name, vertexLines_, faceLines_));
    writeFileAtomically(folder / (name + ".mtl"), materialLines_);
}

void MeshWriter::quad(const Transform& place, const std::array<Vertex, 4>& corners) {
    for (const int middle : {1, 2}) {
        const Vec3 first = corners[0].at;
        const bool collapsedOnAxis = length(cross(corners[middle].at - first, corners[middle + 1].at - first)) < 1e-3F;
        if (collapsedOnAxis) continue;
        faceLines_ += 'f';
        for (const Vertex& corner : {corners[0], corners[middle], corners[middle + 1]}) {
            const int position = numbered(positions_, "v", place.point(corner.at));
            faceLines_ += fmt::format(" {}//{}", position, numbered(normals_, "vn", place.direction(corner.normal)));
        }
        faceLines_ += '\n';
    }
}

void MeshWriter::flatQuad(const Transform& place, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const Vec3 normal = unit(cross(c - a, d - b));
    quad(place, {{{a, normal}, {b, normal}, {c, normal}, {d, normal}}});
}

int MeshWriter::numbered(std::map<std::string, int>& known, const char* kind, Vec3 value) {
    const auto rounded = [](float number) { return std::lround(number * 1000) / 1000.0; };
    const std::string line = fmt::format("{} {} {} {}\n", kind, rounded(value.x), rounded(value.y), rounded(value.z));
    const auto [entry, isNew] = known.try_emplace(line, static_cast<int>(known.size()) + 1);
    if (isNew) vertexLines_ += line;
    return entry->second;
}

}  // namespace castellan::artgen::figures
