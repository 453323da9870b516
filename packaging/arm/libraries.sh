#!/usr/bin/env bash
# Unpacks Debian's arm64 builds of the given packages, and of all that they need, into $DECANT_ARM_LIBRARIES.
set -euo pipefail

# shellcheck source=packaging/private_apt.sh
source "$(dirname "$0")/../private_apt.sh"
prefix=${DECANT_ARM_LIBRARIES:?is set by packaging/decant.sh test-arm}
[[ -f $prefix/packages && $(< "$prefix/packages") == "$*" ]] && exit

echo "Fetching the libraries for arm64 into $prefix" >&2
use_private_apt "$prefix/apt" deb -o APT::Architecture=arm64 -o APT::Architectures=arm64 \
    -o Dir::State::status=/dev/null -o Debug::NoLocking=true
private_apt install -y -qq --download-only --no-install-recommends "$@"
printf '%s\0' "$prefix"/apt/archives/*.deb | xargs -0 -P "$(nproc)" -I {} dpkg-deb --extract {} "$prefix"
# An absolute link would lead to this system's own files.
find "$prefix/usr/lib" -lname '/*' -print0 | while IFS= read -r -d '' link; do
    ln -sfn "$prefix$(readlink "$link")" "$link"
done
rm -r "$prefix/apt"
echo "$*" > "$prefix/packages"
