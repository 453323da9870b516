# Cross-compiles for 64-bit Windows with Debian's MinGW. DECANT_WINDOWS_LIBRARIES is where libraries.sh installs.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# GCC keeps AVX registers on the stack as if it were aligned to 32 bytes, and on Windows it is aligned to 16.
set(CMAKE_C_FLAGS_INIT "-Wa,-muse-unaligned-vector-move")
set(CMAKE_CXX_FLAGS_INIT "-Wa,-muse-unaligned-vector-move -Wa,-mbig-obj")

list(APPEND CMAKE_FIND_ROOT_PATH "$ENV{DECANT_WINDOWS_LIBRARIES}" /usr/x86_64-w64-mingw32)
include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CrossCompiling.cmake")
