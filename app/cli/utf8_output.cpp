#include "app/cli/utf8_output.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#endif

namespace decant::cli {

void useUtf8Output() {
#ifdef _WIN32
    static const UINT earlierCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(_setmode(_fileno(stdout), _O_BINARY));
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleOutputCP(earlierCodePage);
    });
#endif
}

} // namespace decant::cli
