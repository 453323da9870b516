"""The sections for the background method and its statistics."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import simulate
from measure import SHARED, Bench, Timing, duration, print_table, ratio


def write_series(bench: Bench, count: int, taxa: int) -> tuple[Path, Path, Path]:
    """The counts and the sample sheet for Decant, and the same numbers for the peers."""
    series = simulate.libraries(count, taxa, np.random.default_rng(bench.seed))
    stem = bench.folder / f"series{count}"
    np.savez(stem, reads=series.reads, totals=series.totals, concentrations=series.concentrations)
    counts = series.write_long_table(stem.with_suffix(".counts.tsv"))
    return counts, series.write_sheet(stem.with_suffix(".samples.tsv")), stem.with_suffix(".npz")


def write_run(bench: Bench, count: int) -> tuple[Path, Path]:
    """A folder of Kraken reports, and their sample sheet."""
    run = simulate.libraries(count, 3000, np.random.default_rng(bench.seed + 1))
    reports, sheet = bench.folder / f"run{count}", bench.folder / f"run{count}.tsv"
    return reports if reports.exists() else run.write_kraken_reports(reports), run.write_sheet(sheet)


def statistics_rows(bench: Bench) -> Iterator[Sequence[object]]:
    jobs = [("ordination", 72, 1000), ("ordination", 2000, 1000), ("fit", 72, 1000), ("fit", 720, 10_000)]
    for job, count, taxa in jobs[::2] if bench.quick else jobs:
        counts, sheet, arrays = write_series(bench, count, taxa)
        decant, peer = bench.stage(job, counts, sheet), bench.peer(job, arrays)
        title, result = ("PCoA with PERMANOVA", "F") if job == "ordination" else ("Published fit", "taxa")
        yield (
            f"{title}, {count:,} libraries by {taxa:,} taxa",
            duration(decant.seconds),
            f"{duration(peer.seconds)} ({'scikit-bio' if job == 'ordination' else 'SciPy'})",
            ratio(peer.seconds, decant.seconds),
            f"{result} {float(decant.output):.5g} / {float(peer.output):.5g}",
        )


def statistics(bench: Bench) -> None:
    print_table("Statistics", ("Job", "Decant", "Peer", "Lead", "Result of each"), statistics_rows(bench))


def commands_at_scale(bench: Bench, scale: int) -> dict[str, tuple[Timing, Path]]:
    """Each subcommand's timing and its main input. Runs are filtered with the model of the usual size."""
    counts, sheet, _ = write_series(bench, 72 * scale, 1000 * scale)
    reports, run_sheet = write_run(bench, 100 * scale)
    series, run = ("--counts", counts, "--samples", sheet), ("--counts", reports, "--samples", run_sheet)
    model, out = ("--model", bench.folder / "scale1.decant-model"), bench.folder / f"out{scale}"

    diagnosis, reportable = bench.folder / "diagnosis.tsv", bench.folder / "reportable.tsv"
    rows = (f"library{row}\tnegative\n" for row in range(100 * scale) if row % 10)
    diagnosis.write_text("sample_name\tdiagnosis\n" + "".join(rows))
    reportable.write_text(f"taxid\tname\n{simulate.FIRST_TAXID + 900}\t{simulate.species(900)}\n")
    truth = ("--diagnosis", diagnosis, "--reportable", reportable)

    commands = [
        ("train", counts, (*series, "--out", bench.folder / f"scale{scale}.decant-model")),
        ("compare", counts, (*series, "--group", "run", "--out", out / "compare")),
        ("import", reports, ("--counts", reports)),
        ("filter", reports, (*model, *run, "--out", out / "filter")),
        ("monitor", reports, (*model, *run, "--out", out / "monitor")),
        ("decontam", reports, (*run, "--out", out / "decontam.tsv")),
        ("validate", out / "filter" / "calls.tsv", ("--calls", out / "filter", *truth)),
    ]
    return {name: (bench.cli(name, *arguments), source) for name, source, arguments in commands}


def reference_data(bench: Bench) -> None:
    data = SHARED / "data" / "beclean"
    if not data.exists():
        print("\nThe BECLEAN data is not timed, since ../shared is absent.")
        return
    labs = ("--counts", data / "labs-ab/counts.json", "--samples", data / "labs-ab/samples.xlsx")
    rows = []
    for lab in "BA":
        model = bench.folder / f"lab{lab}.decant-model"
        run = bench.cli("train", *labs, "--where", "method=automated", "--where", f"lab=lab{lab}", "--out", model)
        rows.append((f"`train`, lab {lab}", run))
    csf = ("--counts", data / "csf/counts.json", "--samples", data / "csf/samples.xlsx")
    run = bench.cli("filter", "--model", model, *csf, "--out", bench.folder / "csf")
    rows.append(("`filter`, 28 CSF samples", run))
    print_table("The BECLEAN paper's data", ("Job", "Whole process"), rows)
