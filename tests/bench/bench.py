"""Times Decant and its peers on simulated inputs, and prints Markdown tables. Start it with tests/bench/run."""

import argparse
import os
import platform
import re
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Sequence
from importlib.metadata import version
from pathlib import Path

import background
import centre
import numpy as np
import simulate
import single_cell
from measure import Bench, duration, print_table, ratio


def size_of(source: Path) -> int:
    return sum(file.stat().st_size for file in (source.iterdir() if source.is_dir() else [source]))


def scaling_rows(bench: Bench) -> Iterator[Sequence[object]]:
    usual, large = (
        background.commands_at_scale(bench, scale) | {"screen": single_cell.screen_at_scale(bench, scale)}
        for scale in (1, 2 if bench.quick else 10)
    )
    for name, (small, small_input) in usual.items():
        big, big_input = large[name]
        growths = (size_of(big_input), size_of(small_input)), (big.seconds, small.seconds)
        yield f"`{name}`", small, big, *(ratio(*pair) for pair in growths), ratio(big.megabytes, small.megabytes)
    yield "`example`", bench.cli("example", "--out", bench.folder / "example"), "", "", "", ""


def scaling(bench: Bench) -> None:
    header = ("Whole process", "Usual size", "Large", "Growth in input bytes", "in time", "in memory")
    print_table("Growth with the input", header, scaling_rows(bench))


def window(bench: Bench) -> None:
    scale = 1 if bench.quick else 10
    counts, sheet, _ = background.write_series(bench, 72 * scale, 1000 * scale)
    model = bench.folder / "window.decant-model"
    bench.once(bench.programs / "decant-cli", "train", "--counts", counts, "--samples", sheet, "--out", model)
    reports, run_sheet = background.write_run(bench, 100 * scale)
    rng = np.random.default_rng(bench.seed)
    fasta = simulate.write_assembly(bench.folder / "window.fasta", 5_000_000 * scale, 2000 * scale, rng)
    bench.once(bench.programs / "decant-cli", "screen", fasta, "--out", bench.folder / "window-plate")
    filtering = ("--model", model, "--counts", reports, "--samples", run_sheet, "--out", bench.folder / "window-run")
    bench.once(bench.programs / "decant-cli", "filter", *filtering)

    program = (bench.programs / "bench_window", "window")

    def rows_of(*command: object) -> list[list[str]]:
        return [line.split("\t") for line in bench.once(*command).output.splitlines() if "\t" in line]

    rows = [["Start, show the window and quit", str(bench.median(*program, "opening"))], *rows_of(*program, "frames")]
    for subject, path in (
        (f"a model of {72 * scale} libraries", model),
        (f"a run of {100 * scale:,} samples", next((bench.folder / "window-run").glob("*.decant"))),
        (f"an assembly of {2000 * scale:,} contigs", fasta),
    ):
        stalls = rows_of("env", f"DECANT_BENCH_DROP={path}", *program, "stall")
        rows += [[f"Longest stall in {action} {subject}", stall] for action, stall in stalls]
    print_table("The window", ("Action", "Time"), rows)


def history(bench: Bench) -> None:
    def rows_of(job: str, size: int) -> list[list[str]]:
        folder = bench.folder / f"history-{job}"
        done = bench.once(bench.programs / "bench_history", job, folder, size, 1000 * bench.seed)
        return [line.split("\t") for line in done.output.splitlines()]

    sizes = (26, 52) if bench.quick else (260, 2600)
    usual, large = (rows_of("speed", runs) for runs in sizes)
    rows = [
        (name, duration(float(less)), duration(float(more)))
        for (name, less), (_, more) in zip(usual, large, strict=True)
    ]
    print_table("The history", ("CPU time", *(f"{runs:,} runs" for runs in sizes)), rows)
    header = ("Noise", "Blanks", "Patients", "Alerts in a steady year", "At most", "Doublings caught by the fourth run")
    print_table("The history's alerts", header, rows_of("alerts", 1 if bench.quick else 10))


SECTIONS: dict[str, Callable[[Bench], None]] = {
    "embed": single_cell.embed,
    "screen": single_cell.screen,
    "16s": single_cell.rrna,
    "statistics": background.statistics,
    "beclean": background.reference_data,
    "scaling": scaling,
    "centre": centre.centre,
    "history": history,
    "window": window,
}


def describe_machine(bench: Bench) -> None:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    instructions = subprocess.check_output([bench.programs / "bench_stages", "instructions"], text=True).strip()
    peers = ", ".join(f"{name} {version(name)}" for name in ("scikit-learn-intelex", "openTSNE", "scikit-bio", "SciPy"))
    print(f"{named[1] if named else platform.machine()}, {os.cpu_count()} cores, Decant on {instructions}.")
    print(f"Seed {bench.seed}. {peers}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tests/bench/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(SECTIONS)}; by default all")
    parser.add_argument("--bin", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--seed", type=int, default=1, help="the seed of the simulated inputs")
    parser.add_argument("--fasta", type=Path, help="an assembly to embed in place of the simulated one")
    parser.add_argument("--avx2", action="store_true", help="hold Decant, but not its peers, to AVX2")
    parser.add_argument("--quick", action="store_true", help="small inputs only, and no repeats")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    if options.avx2:
        os.environ["DECANT_INSTRUCTION_SET"] = "AVX2"
    with tempfile.TemporaryDirectory(prefix="decant-bench-") as folder:
        bench = Bench(options.bin, Path(folder), options.seed, 1 if options.quick else 3, options.quick, options.fasta)
        describe_machine(bench)
        for name in options.sections or SECTIONS:
            SECTIONS[name](bench)


if __name__ == "__main__":
    main()
