#pragma once

#include <imgui.h>

#include <array>
#include <deque>
#include <memory>

#include "engine/gfx/image_file.hpp"
#include "engine/platform/gui_font.hpp"
#include "engine/platform/input.hpp"

namespace castellan {

/// A picture for ImGui to show. It reaches the graphics card only when it is drawn, so it needs no window until then.
class GuiImage {
public:
    GuiImage() = default;
    GuiImage(const GuiImage&) = delete;
    GuiImage& operator=(const GuiImage&) = delete;
    ~GuiImage();

    Size size() const { return pixels_.size(); }
    /// To be filled in. What they held is kept unless the size changes.
    RgbaImage& change(Size size);
    ImTextureID id() { return reinterpret_cast<ImTextureID>(this); }
    void bind();

private:
    RgbaImage pixels_;
    bool changed_ = false;
    Size uploadedSize_;
    unsigned name_ = 0;
};

/// For ImGui::IsKeyPressed and its kin.
ImGuiKey guiKeyOf(Key key);

/// Dear ImGui over a window's events and OpenGL 2. Only draw() needs a window.
class ImGuiLayer {
public:
    ImGuiLayer();
    ImGuiLayer(const ImGuiLayer&) = delete;
    ImGuiLayer& operator=(const ImGuiLayer&) = delete;
    ~ImGuiLayer();

    /// Events wait their turn: a shortcut gets a frame in which to act before what is typed after it.
    void handle(const Input& event) { queue_.push_back(event); }
    bool hasWaitingEvents() const;
    void releaseAll();
    /// By its place on the keyboard.
    bool isHeld(Key place) const { return held_[indexOf(place)]; }

    void beginFrame(Size size, double elapsedSeconds);
    void endFrame();
    /// Over whatever the window holds. It leaves OpenGL's state as it found it.
    void draw();

private:
    void feed();

    ImGuiContext* context_;
    GuiFont font_;
    GuiImage fontTexture_;
    std::deque<Input> queue_;
    std::array<bool, kKeyCount> held_{};
};

}  // namespace castellan
