#include "engine/core/system.hpp"

#include <chrono>
#include <cstdlib>
#include <memory>

// Last, for their macros.
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <sys/stat.h>
#include <windows.h>

namespace castellan {
namespace {

Path knownFolder(const KNOWNFOLDERID& which) {
    wchar_t* text = nullptr;
    const HRESULT result = SHGetKnownFolderPath(which, KF_FLAG_DONT_VERIFY, nullptr, &text);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(text, CoTaskMemFree);
    if (FAILED(result)) throw std::system_error(result, std::system_category(), "cannot find the user's folders");
    return text;
}

Path executable() {
    constexpr DWORD kLongestPath = 32768;
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
    return name;
}

HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

}  // namespace

const Path& builtInFolder() {
    static const Path kFolder = executable().parent_path().parent_path() / "share" / "castellan";
    return kFolder;
}

Path homeFolder() {
    return knownFolder(FOLDERID_Profile);
}

bool isNowhere(const Path& /*path*/) {
    return false;
}

Path userConfigFolder() {
    return knownFolder(FOLDERID_RoamingAppData) / "Castellan";
}

Path userDataFolder() {
    return knownFolder(FOLDERID_SavedGames) / "Castellan";
}

bool isNullDevice(const Path& path) {
    return _wcsicmp(path.filename().c_str(), L"NUL") == 0;
}

std::FILE* createFile(const Path& file) {
    const int descriptor = _wopen(file.c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL, _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

bool flushToDisk(std::FILE* stream) {
    return std::fflush(stream) == 0 && _commit(_fileno(stream)) == 0;
}

bool tryLock(std::FILE* stream) {
    return LockFile(handleOf(stream), 0, 0, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

std::error_code renameOver(const Path& from, const Path& to) {
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// The standard library's is in whole seconds here, and would miss a second save within one.
std::filesystem::file_time_type timeWritten(const Path& file) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days kFirstTick = std::chrono::year(1601) / 1 / 1;
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &about) == 0) return {};
    const Ticks ticks(std::int64_t{about.ftLastWriteTime.dwHighDateTime} << 32 | about.ftLastWriteTime.dwLowDateTime);
    return std::chrono::file_clock::from_sys(kFirstTick + ticks);
}

// Not _isatty, which takes the null device for a terminal.
bool isTerminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stream), &mode) != 0;
}

void prepareStandardStreams() {
    // A windowed program has only the streams that were redirected, and printing to another fails.
    const char* device = AttachConsole(ATTACH_PARENT_PROCESS) != 0 ? "CONOUT$" : "NUL";
    for (std::FILE* stream : {stdout, stderr}) {
        if (GetFileType(handleOf(stream)) == FILE_TYPE_UNKNOWN) std::freopen(device, "w+", stream);
        _setmode(_fileno(stream), _O_BINARY);
    }
    std::setvbuf(stderr, nullptr, _IONBF, 0);
    // The console outlives the program, and keeps its code page.
    static const UINT kUsualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleOutputCP(kUsualCodePage);
    });
}

}  // namespace castellan
