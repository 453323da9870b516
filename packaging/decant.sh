#!/usr/bin/env bash
# Installs what is missing, builds Decant, and then runs it or its tests. For Debian 12 and Ubuntu 24.04 or later.
set -euo pipefail

usage() {
    echo "usage: $0 run [FILE|FOLDER...] | package | windows | install PACKAGE..." >&2
    echo "       $0 test | sanitize | test-windows | test-arm [CTEST OPTION...]" >&2
    exit 2
}

root=$(cd "$(dirname "$0")/.." && pwd)
preset=${DECANT_PRESET:-release}
folder=$root/build
cache=${XDG_CACHE_HOME:-$HOME/.cache}/decant
libraries=(
    libgl-dev qt6-base-dev qt6-charts-dev libqt6opengl6-dev qt6-svg-dev libqcustomplot-dev libeigen3-dev libboost-dev
    libhwy-dev libtbb-dev libnanoflann-dev libcsv-dev libarchive-dev libxlsxwriter-dev zlib1g-dev libcli11-dev
    nettle-dev
)
build_packages=(
    "${libraries[@]}" g++ cmake ninja-build pkg-config qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins libqt6sql6-sqlite
    qt6-translations-l10n fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(python3 python3-hl7 kraken2 barrnap poppler-utils snakemake)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev nsis dpkg-dev make tcl)

install_missing() {
    if ! command -v apt-get > /dev/null; then
        echo "This system has no apt-get, so nothing is installed. docs/installing.md lists what Decant needs." >&2
        return
    fi
    local missing=() package as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2> /dev/null | grep -qx installed || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# A compiler takes up to 1.5 GB, so memory limits the parallel jobs as well as cores do.
jobs() {
    local cores by_memory
    cores=$(nproc)
    by_memory=$(awk '/^MemTotal/ { print int($2 / 1500000) }' /proc/meminfo)
    echo $((by_memory < 1 ? 1 : by_memory < cores ? by_memory : cores))
}

build() {
    cmake -S "$root" -B "$folder" --preset "$preset" --log-level=WARNING
    cmake --build "$folder" --parallel "$(jobs)" --target "$@"
}

run_tests() {
    ctest --test-dir "$folder" --parallel "$(jobs)" --output-on-failure "$@"
}

# cross_compile_for SYSTEM PACKAGE...
cross_compile_for() {
    if ! grep -qsx 'VERSION_CODENAME=bookworm' /etc/os-release; then
        echo "This build is made from Debian 12's packages. Run it there, or in a debian:12 container." >&2
        exit 1
    fi
    preset=$1
    folder=$root/build-$1
    install_missing "${build_packages[@]}" "${@:2}"
}

prepare_windows() {
    cross_compile_for windows "${windows_packages[@]}" "$@"
    export DECANT_WINDOWS_LIBRARIES=$cache/windows
    CMAKE_BUILD_PARALLEL_LEVEL=$(jobs) "$root/packaging/windows/libraries.sh"
}

(($#)) || usage
verb=$1
shift
case $verb in
run)
    install_missing "${build_packages[@]}"
    build decant decant-cli
    if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
        exec "$folder/bin/decant" "${@:---example}"
    fi
    echo "There is no display, so the example runs on the command line." >&2
    exec "$folder/bin/decant-cli" example --out "$folder/example"
    ;;
test | sanitize)
    if [[ $verb == sanitize ]]; then
        preset=sanitize
        folder=$root/build-sanitize
    fi
    install_missing "${build_packages[@]}" "${test_packages[@]}"
    build all
    run_tests "$@"
    ;;
package)
    install_missing "${build_packages[@]}" dpkg-dev file
    build package
    ;;
windows)
    prepare_windows
    build all package
    ;;
test-windows)
    prepare_windows wine wine64 fonts-wine
    build all
    # Wine starts here and stays, since CTest would wait for its services to end with the test that started them.
    mkdir -p "$folder/wine"
    WINEPREFIX=$folder/wine /usr/lib/wine/wineserver --persistent=30 || true
    "$root/packaging/windows/wine" winecfg -v win10
    # Wine shows this folder as a share.
    mkdir -p "$folder/wine/dosdevices/unc/server/share"
    DECANT_TEST_SHARE='\\server\share' run_tests "$@"
    ;;
test-arm)
    cross_compile_for arm g++-aarch64-linux-gnu qemu-user
    export DECANT_ARM_LIBRARIES=$cache/arm64
    "$root/packaging/arm/libraries.sh" "${libraries[@]}"
    build test_core_numerics
    run_tests --tests-regex ^core/numerics/ "$@"
    ;;
install)
    install_missing "$@"
    ;;
*)
    usage
    ;;
esac
