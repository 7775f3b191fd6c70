#include "engine/core/system.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tests/tools/cli/run_castellan.hpp"

// Last, for its macros.
#include <windows.h>

namespace castellan {
namespace {

/// Backslashes are special only before a quotation mark.
std::string quotedWord(const std::string& text) {
    std::string word = "\"";
    std::size_t backslashes = 0;
    for (const char c : text) {
        if (c == '"') word.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        word += c;
    }
    return word.append(backslashes, '\\') + '"';
}

HANDLE inheritableFile(const Path& file) {
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, CREATE_NEW, 0,
                       nullptr);
}

}  // namespace

Finished runCastellan(const std::vector<std::string>& arguments) {
    const ScratchFolder folder;
    std::string line = quotedWord((builtInFolder() / "../../bin/castellan.com").lexically_normal().string());
    for (const std::string& argument : arguments) line += ' ' + quotedWord(argument);
    STARTUPINFOA start{.cb = sizeof(STARTUPINFOA),
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdOutput = inheritableFile(folder / "out"),
                       .hStdError = inheritableFile(folder / "err")};
    PROCESS_INFORMATION child{};
    DWORD status = -1;
    CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child);
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    for (const HANDLE handle : {child.hProcess, child.hThread, start.hStdOutput, start.hStdError}) CloseHandle(handle);
    return {static_cast<int>(status), readFile(folder / "out", 64 * kMebibyte),
            readFile(folder / "err", 64 * kMebibyte)};
}

}  // namespace castellan
