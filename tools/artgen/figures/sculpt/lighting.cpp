#include "tools/artgen/figures/sculpt/lighting.hpp"

namespace castellan::artgen::figures {
namespace {

const Vec3 kKeyLight = unit({-0.52, 0.62, 0.6});
const Vec3 kRimLight = unit({0.85, 0.3, -0.42});

/// What the key light sees.
class Shadows {
public:
    explicit Shadows(const Model& model) {
        std::vector<const Part*> casters;
        for (const Part& part : model.parts) {
            if (isSolid(part.material)) casters.push_back(&part);
        }
        const Vec3 right = unit(cross({0, 1, 0}, kKeyLight));
        view_ = Transform{right, cross(kKeyLight, right), kKeyLight, {0, 50, 0}}.inverse();
        depths_ = trace(casters, view_, viewport_);
    }

    float lightAt(Vec3 point, Vec3 normal) const {
        const Vec3 seen = viewport_.project(view_.point(point + normal * 0.9F));
        float lit = 0;
        forEachCell({static_cast<int>(seen.x - 0.5F), static_cast<int>(seen.y - 0.5F), 2, 2}, [&](Pixel at) {
            if (!depths_.contains(at) || depths_[at].depth > seen.z - 0.9F) lit += 0.25F;
        });
        return lit;
    }

private:
    Viewport viewport_{{0, 0, 1500}, {-128, 128, 0}, {320, 320}, 1.25F};
    Transform view_;
    Grid<Hit> depths_;
};

struct Surface {
    Vec3 normal;
    Vec3 toEye;
    float lit = 1;
    float open = 1;
};

Vec3 normalAt(const Shape& shape, const Transform& toLocal, Vec3 local) {
    Vec3 slope;
    for (const Vec3 corner : {Vec3{1, 1, 1}, Vec3{1, -1, -1}, Vec3{-1, 1, -1}, Vec3{-1, -1, 1}}) {
        slope = slope + corner * shape.distance(local + corner * 0.06F);
    }
    return unit({dot(slope, toLocal.x), dot(slope, toLocal.y), dot(slope, toLocal.z)});
}

/// 1 in the open; less where neighbouring samples rise above the surface's own plane.
float opennessAt(const Grid<Hit>& seen, const Viewport& viewport, Pixel sample, Vec3 normal) {
    static constexpr Pixel kAround[] = {{1, 0},  {-1, 0},  {0, 1},  {0, -1}, {2, 2},  {-2, 2},
                                        {2, -2}, {-2, -2}, {0, -4}, {4, 0},  {-4, 0}, {0, 4}};
    const Vec3 here = viewport.ray(sample) * seen[sample].depth;
    float hidden = 0;
    for (const Pixel offset : kAround) {
        const Pixel other = sample + offset * static_cast<int>(viewport.samplesPerTexel);
        if (!seen.contains(other) || seen[other].part == nullptr) continue;
        if (!isSolid(seen[other].part->material)) continue;
        const Vec3 gap = (viewport.ray(other) * seen[other].depth - here) * (1 / viewport.eye.z);
        hidden += saturate(dot(unit(gap), normal) * 1.5F - 0.2F);
    }
    return saturate(1 - hidden * 0.15F);
}

/// Metal mirrors a bright vault, a dark horizon and a dim floor.
float reflectedRoom(Vec3 direction) {
    const float height = direction.y - 0.35F * direction.x;
    return 0.1F + 0.8F * smoothstep(-0.12F, 0.4F, height) + 0.36F * smoothstep(-0.45F, -0.95F, height);
}

float toneOf(const Material& material, const Surface& surface) {
    const float facing = saturate(dot(surface.normal, surface.toEye));
    const float range = material.light - material.dark;
    if (material.finish == Finish::Glowing) return material.dark + range * facing * facing;

    if (material.finish == Finish::Vapour) return material.dark + range * dot(surface.normal, kKeyLight);

    const float key = saturate(dot(surface.normal, kKeyLight) * 0.9F + 0.1F) * (0.25F + 0.75F * surface.lit);
    float level = 0.1F + 0.06F * surface.normal.y + 0.16F * facing + 0.74F * key;
    float glint = 0;
    if (material.finish == Finish::Glossy || material.finish == Finish::Metal) {
        const Vec3 mirrored = surface.normal * (2 * facing) - surface.toEye;
        const bool metal = material.finish == Finish::Metal;
        glint = smoothstep(metal ? 0.76F : 0.86F, 1, dot(mirrored, kKeyLight)) * surface.lit * (metal ? 0.3F : 0.2F);
        if (metal) level = 0.54F * level + 0.5F * reflectedRoom(mirrored);
    }
    const float rim = smoothstep(0.15F, 0.7F, dot(surface.normal, kRimLight)) * 0.4F;
    return (material.dark + range * (level + rim) + glint) * (0.4F + 0.6F * surface.open);
}

const Material& materialAt(const Part& part, Vec3 local) {
    for (const Part::Patch& patch : part.patches) {
        if (patch.covers(local)) return patch.material;
    }
    return part.material;
}

Colour lamplightAt(const Model& model, Vec3 point, Vec3 normal) {
    Colour sum;
    for (const Lamp& lamp : model.lamps) {
        const Vec3 toLamp = lamp.at - point;
        const float nearness = saturate(1 - length(toLamp) / lamp.reach);
        sum = sum + lamp.colour * (nearness * saturate(dot(unit(toLamp), normal) * 0.85F + 0.15F));
    }
    return sum;
}

}  // namespace

Grid<ShadedSample> illuminate(const Model& model, const Viewport& viewport, bool onFloor, Seed seed) {
    std::vector<const Part*> parts;
    std::vector<Transform> toLocals;
    for (const Part& part : model.parts) {
        parts.push_back(&part);
        toLocals.push_back(part.toWorld.inverse());
    }
    const Grid<Hit> seen = trace(parts, {}, viewport);
    const Shadows shadows(model);

    Grid<ShadedSample> shadedSamples(viewport.size);
    forEachCell(rectOf(viewport.size), [&](Pixel sample) {
        const Part* part = seen[sample].part;
        if (part == nullptr) return;
        const Vec3 point = viewport.eye + viewport.ray(sample) * (seen[sample].depth / viewport.eye.z);
        if (onFloor && point.y < 0) return;
        const Transform& toLocal = toLocals[part - model.parts.data()];
        const Vec3 local = toLocal.point(point);
        const Vec3 normal = normalAt(part->shape, toLocal, local);
        const Material& material = materialAt(*part, local);
        const Vec3 grain{local.x * material.grain.x, local.y * material.grain.y, local.z * material.grain.z};

        ShadedSample& shaded = shadedSamples[sample];
        shaded.material = &material;
        shaded.tone = toneOf(material, {normal, unit(viewport.eye - point), shadows.lightAt(point, normal),
                                        opennessAt(seen, viewport, sample, normal)});
        shaded.tone += material.mottle * noiseAt(grain, seed) + (part->shading ? part->shading(local) : 0);
        if (material.finish != Finish::Glowing) shaded.lamplight = lamplightAt(model, point, normal);
    });
    return shadedSamples;
}

}  // namespace castellan::artgen::figures
