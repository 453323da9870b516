#!/usr/bin/env bash
# Makes every picture of the manual, of the simulated example, from the program in build/.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1:-} != --on-display ]]; then
    packaging/decant.sh install xvfb xauth xdotool openbox imagemagick poppler-utils
    exec xvfb-run --auto-servernum --server-args '-screen 0 1366x768x24' "$0" --on-display
fi

home=$(mktemp -d)
trap 'kill $(jobs -p); rm -r "$home"' EXIT
export HOME=$home XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home LANG=en_US.UTF-8
example=$home/Decant/Decant/example
mkdir "$home/Decant"
printf '[General]\nreviewer=Reviewer A\n' > "$home/Decant/Decant.conf"
openbox &
build/bin/decant --example &
window=$(xdotool search --sync --onlyvisible --name '^Decant')
sleep 8

xdotool mousemove 0 0
mkdir -p docs/images
shoot() {
    local name=$1
    shift
    xdotool "$@"
    sleep 2
    import -window "$(xdotool getactivewindow)" -strip "docs/images/$name.png"
}
# Presses a key that opens a file dialog, and answers it.
choose() {
    xdotool key "$1" sleep 2 type "$2"
    xdotool sleep 1 key Return sleep 2
}
shoot model-training key ctrl+1
shoot run-filtering key ctrl+2 sleep 1 key Down
shoot single-cell-inspection key ctrl+3
shoot history key ctrl+4 sleep 1 mousemove --window "$window" 170 144 click 1 sleep 2 mousemove --window "$window" 200 218 click 1

shoot sign-off key ctrl+2 sleep 1 key ctrl+r sleep 1 key ctrl+r sleep 1 key ctrl+g
choose Return "$home/run.decant"
build/bin/decant --report "$home/run.decant" --out "$home/reports" --specimens-only
pdftoppm -r 100 -H 530 -singlefile -png "$home/reports/specimens/simulated-03.pdf" docs/images/specimen-report

{
    printf '%s\n' sample,diagnosis 'simulated-03,Listeria monocytogenes' 'simulated-06,Pseudomonas aeruginosa'
    printf 'simulated-0%s,negative\n' 1 2 4 5 7 8
} > "$home/diagnoses.csv"
choose ctrl+o "$home/diagnoses.csv"
shoot validation mousemove 0 0

sed -i '3s/\t[^\t]*/\tOut of range/' "$example/simulated-series-samples.tsv"
xdotool key ctrl+1 sleep 1 key ctrl+w sleep 1
choose ctrl+o "$example/simulated-series-samples.tsv"
choose ctrl+o "$example/simulated-series-counts.tsv"
shoot import-preview mousemove 0 0
