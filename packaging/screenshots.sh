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
sleep 8

xdotool mousemove 0 0
mkdir -p docs/images
shoot() {
    local name=$1
    shift
    xdotool "$@"
    sleep 2
    import -window "$window" -strip "docs/images/$name.png"
}
shoot model-training key ctrl+1
shoot run-filtering key ctrl+2 sleep 1 key Down
shoot single-cell-inspection key ctrl+3
shoot history key ctrl+4 sleep 1 mousemove --window "$window" 170 144 click 1 sleep 2 mousemove --window "$window" 200 218 click 1
