#!/usr/bin/env bash
# Installs what is missing, builds Decant, and then runs it or its tests. For Debian 12 and Ubuntu 24.04 or later.
set -euo pipefail

usage() {
    echo "usage: $0 run [FILE|FOLDER...] | test [CTEST OPTION...] | sanitize | package | install PACKAGE..." >&2
    exit 2
}

root=$(cd "$(dirname "$0")/.." && pwd)
preset=${DECANT_PRESET:-release}
folder=$root/build
build_packages=(
    g++ cmake ninja-build pkg-config libgl-dev qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-qpa-plugins
    qt6-translations-l10n libqcustomplot-dev libeigen3-dev libboost-dev libhwy-dev libtbb-dev libnanoflann-dev
    libcsv-dev libarchive-dev libxlsxwriter-dev zlib1g-dev libcli11-dev fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(python3 kraken2 barrnap poppler-utils snakemake)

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
    exec ctest --test-dir "$folder" --parallel "$(jobs)" --output-on-failure "$@"
    ;;
package)
    install_missing "${build_packages[@]}" dpkg-dev file
    build package
    ;;
install)
    install_missing "$@"
    ;;
*)
    usage
    ;;
esac
