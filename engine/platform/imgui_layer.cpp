#include "engine/platform/imgui_layer.hpp"

#include <imgui_internal.h>

#include <SFML/OpenGL.hpp>
#include <algorithm>
#include <cstring>
#include <tuple>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/window.hpp"

namespace castellan {
namespace {

constexpr auto kEditingKeys = std::to_array<std::pair<ImGuiKey, Key>>({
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
});

#if IMGUI_VERSION_NUM >= 18900

ImGuiKey keyCodeOf(Key key) {
    static constexpr auto kRuns = std::to_array<std::tuple<ImGuiKey, Key, Key>>({
        {ImGuiKey_A, Key::A, Key::Z},
        {ImGuiKey_0, Key::Num0, Key::Num9},
        {ImGuiKey_F1, Key::F1, Key::F12},
        {ImGuiKey_Minus, Key::Minus, Key::Minus},
        {ImGuiKey_Equal, Key::Equal, Key::Equal},
        {ImGuiMod_Shift, Key::Shift, Key::Shift},
        {ImGuiMod_Ctrl, Key::Control, Key::Control},
        {ImGuiMod_Alt, Key::Alt, Key::Alt},
        {ImGuiMod_Super, Key::System, Key::System},
    });
    for (const auto& [code, first, last] : kRuns) {
        if (key >= first && key <= last) return static_cast<ImGuiKey>(code + indexOf(key) - indexOf(first));
    }
    const auto* editing = std::ranges::find(kEditingKeys, key, &std::pair<ImGuiKey, Key>::second);
    return editing != kEditingKeys.end() ? editing->first : ImGuiKey_None;
}

/// ImGui's own queue spreads these over frames, so that a quick click is not lost.
struct GuiInput {
    ImGuiIO& io = ImGui::GetIO();

    void mapKeys() {}
    bool isBusy() const { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }
    bool takesButton() const { return true; }
    void point(ImVec2 at) { io.AddMousePosEvent(at.x, at.y); }
    void wheel(float notches) { io.AddMouseWheelEvent(0, notches); }
    void type(char32_t character) { io.AddInputCharacter(character); }
    void button(int number, bool down) { io.AddMouseButtonEvent(number, down); }
    void key(Key which, bool down) { io.AddKeyEvent(keyCodeOf(which), down); }
};

#else

ImGuiKey keyCodeOf(Key key) {
    return indexOf(key);
}

/// Without a queue, ImGui sees one state a frame, so a button waits for what came before it to be seen.
struct GuiInput {
    ImGuiIO& io = ImGui::GetIO();
    bool changed = false;

    void mapKeys() {
        for (const auto& [role, key] : kEditingKeys) io.KeyMap[role] = indexOf(key);
    }
    bool isBusy() const { return false; }
    bool takesButton() const { return !changed; }
    void point(ImVec2 at) {
        changed = changed || at.x != io.MousePos.x || at.y != io.MousePos.y;
        io.MousePos = at;
    }
    void wheel(float notches) {
        changed = true;
        io.MouseWheel += notches;
    }
    void type(char32_t character) {
        changed = true;
        io.AddInputCharacter(character);
    }
    void button(int number, bool down) { io.MouseDown[number] = down; }
    void key(Key which, bool down) {
        io.KeysDown[indexOf(which)] = down;
        io.KeyCtrl = io.KeysDown[indexOf(Key::Control)];
        io.KeyShift = io.KeysDown[indexOf(Key::Shift)];
        io.KeyAlt = io.KeysDown[indexOf(Key::Alt)];
        io.KeySuper = io.KeysDown[indexOf(Key::System)];
    }
};

#endif

void setKey(GuiInput& gui, Key key, bool down) {
    if (key >= Key::MouseLeft && key <= Key::MouseForward)
        return gui.button(indexOf(key) - indexOf(Key::MouseLeft), down);
    gui.key(key, down);
}

void shareClipboard() {
    const auto get = [](auto* /*context*/) {
        static std::string text;
        needGlyphs(text = clipboardText());
        return text.c_str();
    };
    const auto set = [](auto* /*context*/, const char* text) { setClipboardText(text); };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    ImGui::GetIO().GetClipboardTextFn = get;
    ImGui::GetIO().SetClipboardTextFn = set;
#endif
}

void copyFontAtlas(GuiImage& texture) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    unsigned char* texels = nullptr;
    Size size;
    atlas.GetTexDataAsRGBA32(&texels, &size.width, &size.height);
    const std::span<Rgba> pixels = texture.change(size).values();
    std::memcpy(static_cast<void*>(pixels.data()), texels, pixels.size_bytes());
    atlas.SetTexID(texture.id());
}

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
        reinterpret_cast<GuiImage*>(command.GetTexID())->bind();  // NOLINT(performance-no-int-to-ptr)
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

ImGuiKey guiKeyOf(Key key) {
    return keyCodeOf(key);
}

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
    GuiInput().mapKeys();
    shareClipboard();
    // Smooth lines are read from the font's texture otherwise, which would need it filtered.
    ImGui::GetStyle().AntiAliasedLinesUseTex = false;
}

ImGuiLayer::~ImGuiLayer() {
    ImGui::DestroyContext(context_);
}

bool ImGuiLayer::hasWaitingEvents() const {
    return !queue_.empty() || GuiInput().isBusy();
}

void ImGuiLayer::releaseAll() {
    GuiInput gui;
    held_ = {};
    for (Key key = Key::A; key <= Key::MouseForward; key = keyAfter(key, 1)) setKey(gui, key, false);
}

void ImGuiLayer::feed() {
    GuiInput gui;
    if (gui.isBusy()) return;
    for (; !queue_.empty(); queue_.pop_front()) {
        const Input& event = queue_.front();
        const bool down = event.kind == Input::Kind::Press;
        const bool isKey = down || event.kind == Input::Kind::Release;
        const bool isWheel = event.key == Key::WheelUp || event.key == Key::WheelDown;
        if (event.kind == Input::Kind::FocusLost) releaseAll();
        if (event.kind == Input::Kind::Text) {
            needGlyphs(toUtf8(event.character));
            gui.type(event.character);
        }
        if (event.kind == Input::Kind::Point || (isKey && isOnMouse(event.key))) {
            gui.point({static_cast<float>(event.pointer.x), static_cast<float>(event.pointer.y)});
        }
        if (isWheel && down) gui.wheel(event.key == Key::WheelUp ? 1 : -1);
        if (!isKey || isWheel || event.repeat || isOnGamepad(event.key)) continue;
        if (!gui.takesButton()) return;
        setKey(gui, event.key, down);
        held_[indexOf(event.place)] = down;
        return queue_.pop_front();
    }
}

void ImGuiLayer::beginFrame(Size size, double elapsedSeconds) {
    ImGui::SetCurrentContext(context_);
    feed();
    if (font_.update()) copyFontAtlas(fontTexture_);
    ImGuiIO& io = ImGui::GetIO();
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
