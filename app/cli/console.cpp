#include "app/cli/console.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#endif

namespace decant::cli {

#ifdef _WIN32

Utf8Console::Utf8Console() : m_earlierCodePage(GetConsoleOutputCP()) {
    SetConsoleOutputCP(CP_UTF8);
    static_cast<void>(_setmode(_fileno(stdout), _O_BINARY));
}

Utf8Console::~Utf8Console() {
    std::fflush(stdout);
    SetConsoleOutputCP(m_earlierCodePage);
}

#else

Utf8Console::Utf8Console() = default;
Utf8Console::~Utf8Console() = default;

#endif

} // namespace decant::cli
