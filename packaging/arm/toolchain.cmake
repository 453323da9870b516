# Cross-compiles for 64-bit ARM Linux. DECANT_ARM_LIBRARIES is where libraries.sh unpacks.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_SYSROOT "$ENV{DECANT_ARM_LIBRARIES}")

# Like Apple's processors, this one has NEON and no SVE.
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64 -cpu neoverse-n1 -L "${CMAKE_SYSROOT}")

include("${CMAKE_CURRENT_LIST_DIR}/../cmake/CrossCompiling.cmake")
# Debian's Qt for arm64 was not cross-compiled, so it does not look for the host's, where lrelease is.
set(Qt6HostInfo_DIR ${QT_HOST_PATH_CMAKE_DIR}/Qt6HostInfo CACHE PATH "")
