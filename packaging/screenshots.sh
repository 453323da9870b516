#!/usr/bin/env bash
# Takes the manual's screenshots of the simulated example, from the program in build/.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1:-} != --on-display ]]; then
    packaging/decant.sh install xvfb xauth xdotool openbox imagemagick
    exec xvfb-run --auto-servernum --server-args '-screen 0 1366x768x24' "$0" --on-display
fi

home=$(mktemp -d)
trap 'kill $(jobs -p); rm -r "$home"' EXIT
openbox &
HOME=$home USER=reviewer LANG=en_US.UTF-8 build/bin/decant --example &
window=$(xdotool search --sync --onlyvisible --name '^Decant')
sleep "${DECANT_PATIENCE:-8}"

mkdir -p docs/images
shoot() {
    xdotool key "$1"
    sleep 2
    import -window "$window" png:- | convert - -strip -colors 255 "docs/images/$2.png"
}
shoot ctrl+1 model-training
shoot ctrl+2 run-filtering
shoot ctrl+3 single-cell-inspection
