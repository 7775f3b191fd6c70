#include "engine/platform/imgui_layer.hpp"

#include <imgui.h>

#include <SFML/OpenGL.hpp>
#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/platform/window.hpp"

namespace castellan {
namespace {

constexpr std::array<std::pair<ImGuiKey, Key>, 21> kEditingKeys{{
    {ImGuiKey_Tab, Key::Tab},
    {ImGuiKey_LeftArrow, Key::Left},
    {ImGuiKey_RightArrow, Key::Right},
    {ImGuiKey_UpArrow, Key::Up},
    {ImGuiKey_DownArrow, Key::Down},
    {ImGuiKey_PageUp, Key::PageUp},
    {ImGuiKey_PageDown, Key::PageDown},
    {ImGuiKey_Home, Key::Home},
    {ImGuiKey_End, Key::End},
    {ImGuiKey_Insert, Key::Insert},
    {ImGuiKey_Delete, Key::Delete},
    {ImGuiKey_Backspace, Key::Backspace},
    {ImGuiKey_Space, Key::Space},
    {ImGuiKey_Enter, Key::Enter},
    {ImGuiKey_Escape, Key::Escape},
    {ImGuiKey_A, Key::A},
    {ImGuiKey_C, Key::C},
    {ImGuiKey_V, Key::V},
    {ImGuiKey_X, Key::X},
    {ImGuiKey_Y, Key::Y},
    {ImGuiKey_Z, Key::Z},
}};

void drawList(const ImDrawList& list, int windowHeight) {
    const ImDrawVert* vertices = list.VtxBuffer.Data;
    glVertexPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->pos);
    glTexCoordPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->uv);
    glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), &vertices->col);
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const auto clip = [&](float edge) { return static_cast<int>(edge); };
        const ImVec4 box = command.ClipRect;
        if (box.z <= box.x || box.w <= box.y) continue;
        glScissor(clip(box.x), windowHeight - clip(box.w), clip(box.z) - clip(box.x), clip(box.w) - clip(box.y));
        static_cast<GuiImage*>(command.TextureId)->bind();
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                       sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                       list.IdxBuffer.Data + command.IdxOffset);
    }
}

void pushIdentity(GLenum matrix) {
    glMatrixMode(matrix);
    glPushMatrix();
    glLoadIdentity();
}

}  // namespace

GuiImage::~GuiImage() {
    if (name_ != 0) glDeleteTextures(1, &name_);
}

RgbaImage& GuiImage::change(Size size) {
    if (size != pixels_.size()) pixels_ = RgbaImage(size);
    changed_ = true;
    return pixels_;
}

void GuiImage::bind() {
    if (name_ == 0) glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    if (!std::exchange(changed_, false)) return;
    const auto [width, height] = size();
    if (std::exchange(uploadedSize_, size()) != size()) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels_.values().data());
}

ImGuiLayer::ImGuiLayer() : context_(ImGui::CreateContext()) {
    ImGui::SetCurrentContext(context_);
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    for (const auto& [role, key] : kEditingKeys) io.KeyMap[role] = indexOf(key);
    io.SetClipboardTextFn = [](void*, const char* text) { setClipboardText(text); };
    io.GetClipboardTextFn = [](void*) {
        static std::string text;
        return (text = clipboardText()).c_str();
    };
    // Smooth lines are read from the font's texture otherwise, which would need it filtered.
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;

    unsigned char* texels = nullptr;
    Size size;
    io.Fonts->GetTexDataAsRGBA32(&texels, &size.width, &size.height);
    const std::span<Rgba> pixels = font_.change(size).values();
    std::memcpy(static_cast<void*>(pixels.data()), texels, pixels.size_bytes());
    io.Fonts->SetTexID(font_.id());
}

ImGuiLayer::~ImGuiLayer() {
    ImGui::DestroyContext(context_);
}

void ImGuiLayer::releaseAll() {
    ImGuiIO& io = ImGui::GetIO();
    held_ = {};
    std::ranges::fill(io.KeysDown, false);
    std::ranges::fill(io.MouseDown, false);
}

void ImGuiLayer::setKey(const Input& event) {
    ImGuiIO& io = ImGui::GetIO();
    const bool down = event.kind == Input::Kind::Press;
    if (event.key >= Key::MouseLeft && event.key <= Key::MouseMiddle) {
        io.MouseDown[indexOf(event.key) - indexOf(Key::MouseLeft)] = down;
    } else {
        io.KeysDown[indexOf(event.key)] = held_[indexOf(event.place)] = down;
    }
}

void ImGuiLayer::feed() {
    ImGuiIO& io = ImGui::GetIO();
    bool busy = false;
    for (; !queue_.empty(); queue_.pop_front()) {
        const Input& event = queue_.front();
        const bool isWheel = event.key == Key::WheelUp || event.key == Key::WheelDown;
        const bool isKey = event.kind == Input::Kind::Press || event.kind == Input::Kind::Release;
        if (event.kind == Input::Kind::FocusLost) releaseAll();
        if (event.kind == Input::Kind::Text) io.AddInputCharacter(event.character);
        if (event.kind == Input::Kind::Point || (isKey && isOnMouse(event.key))) {
            const ImVec2 pointer(static_cast<float>(event.pointer.x), static_cast<float>(event.pointer.y));
            busy = busy || pointer.x != io.MousePos.x || pointer.y != io.MousePos.y;
            io.MousePos = pointer;
        }
        if (isWheel && event.kind == Input::Kind::Press) io.MouseWheel += event.key == Key::WheelUp ? 1 : -1;
        busy = busy || event.kind == Input::Kind::Text || isWheel;
        if (!isKey || isWheel || event.repeat || isOnGamepad(event.key)) continue;
        // A key gets a frame to itself, after the pointer has arrived where it was pressed.
        if (busy) return;
        setKey(event);
        return queue_.pop_front();
    }
}

void ImGuiLayer::beginFrame(Size size, double elapsedSeconds) {
    ImGui::SetCurrentContext(context_);
    feed();
    ImGuiIO& io = ImGui::GetIO();
    io.KeyCtrl = io.KeysDown[indexOf(Key::Control)];
    io.KeyShift = io.KeysDown[indexOf(Key::Shift)];
    io.KeyAlt = io.KeysDown[indexOf(Key::Alt)];
    io.KeySuper = io.KeysDown[indexOf(Key::System)];
    io.DisplaySize = {static_cast<float>(size.width), static_cast<float>(size.height)};
    io.DeltaTime = std::max(1e-4F, static_cast<float>(elapsedSeconds));
    ImGui::NewFrame();
}

void ImGuiLayer::endFrame() {
    ImGui::SetCurrentContext(context_);
    ImGui::Render();
}

void ImGuiLayer::draw() {
    ImGui::SetCurrentContext(context_);
    const ImDrawData* data = ImGui::GetDrawData();
    if (data == nullptr) return;
    glPushAttrib(GL_ALL_ATTRIB_BITS);
    glPushClientAttrib(GL_CLIENT_ALL_ATTRIB_BITS);
    for (const GLenum feature : {GL_BLEND, GL_SCISSOR_TEST, GL_TEXTURE_2D}) glEnable(feature);
    for (const GLenum array : {GL_VERTEX_ARRAY, GL_TEXTURE_COORD_ARRAY, GL_COLOR_ARRAY}) glEnableClientState(array);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    const int height = static_cast<int>(data->DisplaySize.y);
    glViewport(0, 0, static_cast<int>(data->DisplaySize.x), height);
    for (const GLenum matrix : {GL_TEXTURE, GL_MODELVIEW, GL_PROJECTION}) pushIdentity(matrix);
    glOrtho(0, data->DisplaySize.x, height, 0, -1, 1);

    for (int list = 0; list < data->CmdListsCount; ++list) drawList(*data->CmdLists[list], height);

    for (const GLenum matrix : {GL_TEXTURE, GL_MODELVIEW, GL_PROJECTION}) {
        glMatrixMode(matrix);
        glPopMatrix();
    }
    glPopClientAttrib();
    glPopAttrib();
}

}  // namespace castellan
