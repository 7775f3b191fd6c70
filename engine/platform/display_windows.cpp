#include "engine/platform/display.hpp"

#include <bit>
#include <utility>

// Last, for its macros.
#include <windows.h>

namespace castellan {
namespace {

HWND windowOf(std::uintptr_t handle) {
    return std::bit_cast<HWND>(handle);
}

Rect rectOf(const RECT& edges) {
    return {edges.left, edges.top, edges.right - edges.left, edges.bottom - edges.top};
}

Rect areaOf(HMONITOR monitor) {
    MONITORINFO about{.cbSize = sizeof(MONITORINFO)};
    GetMonitorInfoW(monitor, &about);
    return rectOf(about.rcMonitor);
}

/// As on the key's cap: a letter's capital, and the digit even where that needs Shift.
char32_t printedOn(UINT virtualKey, HKL keyboard) {
    if (virtualKey >= '0' && virtualKey <= '9') return virtualKey;
    constexpr UINT kLeaveDeadKeysAlone = 4;
    const std::array<BYTE, 256> noModifiers{};
    std::array<wchar_t, 4> typed{};
    ToUnicodeEx(virtualKey, 0, noModifiers.data(), typed.data(), typed.size(), kLeaveDeadKeysAlone, keyboard);
    CharUpperBuffW(typed.data(), 1);
    return typed[0];
}

KeyboardLayout readKeyboardLayout(HKL keyboard) {
    constexpr UINT kScancodes = 128;
    KeyboardLayout layout;
    for (UINT scancode = 0; scancode < kScancodes; ++scancode) {
        const Key place = placeOfScancode(scancode);
        if (place == Key::None) continue;
        layout.setLabel(place, printedOn(MapVirtualKeyExW(scancode, MAPVK_VSC_TO_VK, keyboard), keyboard));
    }
    return layout;
}

}  // namespace

std::optional<std::string> displayProblem() {
    return std::nullopt;
}

bool windowWasDestroyed() {
    return false;
}

bool canWaitForMonitor() {
    return wglGetProcAddress("wglSwapIntervalEXT") != nullptr;
}

Rect monitorUnderPointer() {
    POINT pointer{};
    GetCursorPos(&pointer);
    return areaOf(MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY));
}

const KeyboardLayout& keyboardLayout() {
    static HKL known = nullptr;
    static KeyboardLayout layout;
    const HKL now = GetKeyboardLayout(0);
    if (std::exchange(known, now) != now) layout = readKeyboardLayout(now);
    return layout;
}

void postponeScreenSaver() {
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

NativeWindow::NativeWindow(std::uintptr_t handle) : handle_(handle) {
    // Or else a sleep between frames lasts a multiple of 16 ms.
    timeBeginPeriod(1);
}

Rect NativeWindow::area() const {
    RECT inside{};
    GetClientRect(windowOf(handle_), &inside);
    POINT corner{};
    ClientToScreen(windowOf(handle_), &corner);
    OffsetRect(&inside, corner.x, corner.y);
    return rectOf(inside);
}

void NativeWindow::setFullScreen(bool fullScreen) {
    const HWND window = windowOf(handle_);
    if (fullScreen) {
        RECT outside{};
        GetWindowRect(window, &outside);
        windowedArea_ = rectOf(outside);
    }
    const Rect to = fullScreen ? areaOf(MonitorFromWindow(window, MONITOR_DEFAULTTONEAREST)) : windowedArea_;
    const LONG_PTR style = GetWindowLongPtrW(window, GWL_STYLE);
    SetWindowLongPtrW(window, GWL_STYLE, fullScreen ? style & ~WS_OVERLAPPEDWINDOW : style | WS_OVERLAPPEDWINDOW);
    SetWindowPos(window, HWND_TOP, to.x, to.y, to.width, to.height, SWP_FRAMECHANGED);
}

bool NativeWindow::grabPointer() {
    const Rect inside = area();
    const RECT edges{inside.x, inside.y, inside.x + inside.width, inside.y + inside.height};
    return ClipCursor(&edges) != 0;
}

void NativeWindow::releasePointer() {
    ClipCursor(nullptr);
}

void NativeWindow::recordScancodes() {}

}  // namespace castellan
