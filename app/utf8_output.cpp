#include "app/utf8_output.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace decant::app {

void useUtf8Output() {
#ifdef _WIN32
    const bool hasErrorStream = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (!hasErrorStream && AttachConsole(ATTACH_PARENT_PROCESS)) {
        std::freopen("CONOUT$", "w", stderr);
    }
    static const UINT earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(earlierCodePage);
    });
#endif
}

} // namespace decant::app
