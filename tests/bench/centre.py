"""The section for a sequencing centre's inputs: a deep run, an assembly full of scraps, and a plate."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import simulate
from measure import SHARED, Bench, Timing, duration, print_table

Row = Sequence[object]


def row(title: str, run: Timing, gzip: Timing | None = None, note: str = "") -> Row:
    against = f"{run.cpu_seconds / gzip.cpu_seconds:.1f}×" if gzip else ""
    return title, duration(run.seconds), duration(run.cpu_seconds), against, f"{run.megabytes:.0f} MB", note


def gzip_of(bench: Bench, *files: Path) -> Timing:
    return bench.once("sh", "-c", 'cat "$@" | gzip -6 > /dev/null', "sh", *files)


def opened_in_window(bench: Bench, analysis: Path) -> Timing:
    return bench.once("env", f"DECANT_BENCH_DROP={analysis}", bench.programs / "bench_window", "window", "dropping")


def deep_run_rows(bench: Bench) -> Iterator[Row]:
    cli, folder, samples = bench.programs / "decant-cli", bench.folder / "deep", 24 if bench.quick else 384
    model, analysis = folder / "series.decant-model", folder / "out" / "run.decant"
    size = ("--samples", samples, "--seed", bench.seed)
    bench.once(sys.executable, SHARED / "tools/make-big-run", *size, "--out", folder)
    series = ("--counts", folder / "series", "--samples", folder / "series.tsv")
    trained = bench.once(cli, "train", *series, "--out", model)
    yield row("`train`, 72 deep reports", trained)

    run = ("--counts", folder / "run", "--samples", folder / "run.tsv")
    filtered = bench.once(cli, "filter", "--model", model, *run, "--out", analysis.parent)
    saved = f"`run.decant` is {analysis.stat().st_size / 1e6:.0f} MB"
    yield row(f"`filter`, {samples} deep reports", filtered, gzip_of(bench, *(folder / "run").iterdir()), saved)
    yield row("Start the window, open that run and quit", opened_in_window(bench, analysis))

    reports = bench.once(bench.programs / "decant", "--report", analysis, "--specimens-only", "--out", folder / "pdf")
    yield row("Its specimen reports", reports, note=f"{len(list((folder / 'pdf').rglob('*.pdf')))} PDFs")


def scraps_row(bench: Bench) -> Row:
    rng, scraps = np.random.default_rng(bench.seed), 10_000 if bench.quick else 100_000
    fasta = simulate.write_assembly(bench.folder / "scraps.fasta", 2_500_000, 300, rng)
    simulate.add_scraps(fasta, scraps, rng)
    screened = bench.once(bench.programs / "decant-cli", "screen", fasta, "--out", bench.folder / "scraps")
    return row(f"`screen`, an assembly with {scraps:,} scraps", screened, gzip_of(bench, fasta))


def plate_rows(bench: Bench) -> Iterator[Row]:
    cli, folder = bench.programs / "decant-cli", bench.folder / "made-plate"
    analysis = folder / "out" / "plate.decant"
    bench.once(sys.executable, SHARED / "tools/make-plate", "--seed", bench.seed, "--out", folder)
    screened = bench.once(cli, "screen", folder / "wells", "--samples", folder / "sheet.tsv", "--out", analysis.parent)
    yield row("`screen`, a plate of 96 wells", screened)
    yield row("Start the window, open that plate and quit", opened_in_window(bench, analysis))
    yield row("Its PDF", bench.once(bench.programs / "decant", "--report", analysis, "--out", folder / "pdf"))


def centre_rows(bench: Bench) -> Iterator[Row]:
    yield scraps_row(bench)
    if not SHARED.exists():
        yield "The deep run and the plate are not timed, since ../shared is absent", *[""] * 5
        return
    yield from deep_run_rows(bench)
    yield from plate_rows(bench)


def centre(bench: Bench) -> None:
    header = ("Job", "Elapsed", "CPU time", "Over `gzip -6`", "Peak memory", "Output")
    print_table("At a sequencing centre's scale", header, centre_rows(bench))
