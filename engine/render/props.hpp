#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/gfx/framebuffer.hpp"
#include "engine/render/camera.hpp"
#include "engine/render/light.hpp"

// Triangle meshes among the walls. Both renderers share this stage, which works in floating point.
namespace castellan {

struct Mesh;

inline constexpr int kOwnTexture = -1;

struct Prop {
    const Mesh* mesh = nullptr;
    Position position;
    Angle angle;  ///< The way that its front looks, spin included.
    Fixed height = 1;
    Fixed lift;
    int texture = kOwnTexture;  ///< Or a texture number. With chrome, it is what is reflected.
    bool chrome = false;
};

/// What the props of one frame are seen from, and among.
struct PropView {
    Camera camera;
    Size size;
    std::span<const Fixed> wallDepths;  ///< For each column, along the view axis. All beyond it is hidden.
    const Lights* lights = nullptr;
    const ShadeTable* shades = nullptr;
    bool perspectiveCorrect = true;
    bool simd = true;
};

/// The depth buffer of one strip of columns, for what is drawn after the props. Each thread needs its own.
class PropDepths {
public:
    /// No prop was drawn outside it.
    Rect area() const { return area_; }
    /// Whether a prop's pixel is in front of something at a depth, given as nearnessOf(depth).
    bool hides(Pixel at, float nearness) const {
        return area_.contains(at) && nearness_[(at.x - area_.x) * pitch_ + at.y - area_.y] > nearness;
    }
    static float nearnessOf(Fixed depth) { return 1 / static_cast<float>(std::max(depth, Fixed::fromRaw(1))); }

private:
    friend class PropStage;

    Rect area_;
    int pitch_ = 0;
    std::vector<float> nearness_;
};

/// It allocates only when a frame needs more than any before it.
class PropStage {
public:
    static constexpr int kStripWidth = 32;

    PropStage();
    PropStage(const PropStage&) = delete;
    PropStage& operator=(const PropStage&) = delete;
    ~PropStage();

    /// Once a frame. A prop outside the view or behind the walls is dropped before its vertices or texture are touched.
    /// What the view refers to must last until the strips are drawn.
    void prepare(std::span<const Prop> props, const PropView& view, const std::function<ImageView(int)>& textureNow);

    /// After the walls and floors of the strip that starts at column `left`. Strips may be drawn at the same time.
    void drawStrip(Framebuffer& frame, int left, PropDepths& depths) const;

private:
    struct Workspace;
    std::unique_ptr<Workspace> workspace_;
};

}  // namespace castellan
