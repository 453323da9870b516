#!/usr/bin/env python3
"""Score the extended single-cell method on genomes that its constants were not fitted to.

The genomes are dealt into folds by taxonomic order. Each fold's assemblies are screened with constants fitted to the
other folds, and all are scored together. A fold tests on one eukaryote and is fitted to the others.
"""

import argparse
import csv
import shutil
import subprocess
from collections import Counter
from pathlib import Path

Row = dict[str, str]

FOLDS = 3


def read_table(path: Path) -> list[Row]:
    with open(path, newline="", encoding="utf-8") as handle:
        return list(csv.DictReader(handle, delimiter="\t"))


def write_table(path: Path, rows: list[Row]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "w", newline="", encoding="utf-8") as handle:
        writer = csv.DictWriter(handle, list(rows[0]), delimiter="\t", lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def held_out(genomes: list[Row], fold: int) -> list[Row]:
    eukaryotes = [genome for genome in genomes if genome["domain"] == "Eukaryota"]
    sizes = Counter(genome["order"] for genome in genomes if genome not in eukaryotes)
    orders = sorted(sizes, key=lambda order: (-sizes[order], order))[fold::FOLDS]
    return [genome for genome in genomes if genome["order"] in orders] + [eukaryotes[fold % len(eukaryotes)]]


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


def screen_fold(options: argparse.Namespace, fold: int) -> None:
    source = (options.shared / "data" / "genomes").resolve()
    genomes = [genome | {"file": str(source / genome["file"])} for genome in read_table(source / "genomes.tsv")]
    tested = held_out(genomes, fold)
    folder = options.out / f"fold{fold}"
    write_table(folder / "tested" / "genomes.tsv", tested)
    write_table(folder / "fitted" / "genomes.tsv", [genome for genome in genomes if genome not in tested])
    choice = ("--genomes", folder / "tested", "--seed", options.seed + fold, "--count", options.count // FOLDS)
    run(options.shared / "tools" / "make-assemblies", *choice, "--out", folder / "truth")
    run(options.fit, "fit", folder / "fitted", options.human, options.simulations, folder / "constants")
    run(options.fit, "screen", folder / "constants", folder / "truth", folder / "results")


def pool_folds(out: Path) -> None:
    for table in ("truth/samples.tsv", "truth/contigs.tsv", "results/summary.tsv"):
        rows = [
            row | {"sample": f"fold{fold}-{row['sample']}"}
            for fold in range(FOLDS)
            for row in read_table(out / f"fold{fold}" / table)
        ]
        write_table(out / table, rows)
    for sample in out.glob("fold*/results/*/contigs.tsv"):
        name = f"{sample.parents[2].name}-{sample.parent.name}"
        shutil.copytree(sample.parent, out / "results" / name, dirs_exist_ok=True)


def print_calibration(out: Path) -> None:
    clean = {row["sample"] for row in read_table(out / "truth" / "samples.tsv") if row["relation"] == "clean"}
    summary = read_table(out / "results" / "summary.tsv")
    print("verdicts on clean assemblies:", dict(Counter(row["verdict"] for row in summary if row["sample"] in clean)))
    print("confidence  verdicts  right (a warning is not)")
    for low, high in ((0.5, 0.7), (0.7, 0.9), (0.9, 1.01)):
        rows = [row for row in summary if low <= float(row["confidence"] or 0) < high]
        right = sum(row["verdict"] == ("clean" if row["sample"] in clean else "contaminated") for row in rows)
        print(f"{low:.1f} to {high:.1f}  {len(rows):8}  {right:5}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", type=Path, default=Path("build/bin/decant-fit"))
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--human", type=Path, default=Path("build/human.fna.gz"), help="from make_sequences.py")
    parser.add_argument("--seed", type=int, default=2027, help="of the first fold's assemblies")
    parser.add_argument("--count", type=int, default=300, help="assemblies to score")
    parser.add_argument("--simulations", type=int, default=2000, help="assemblies to fit each fold's constants on")
    parser.add_argument("--out", type=Path, required=True)
    options = parser.parse_args()
    for fold in range(FOLDS):
        screen_fold(options, fold)
    pool_folds(options.out)
    run(options.shared / "tools" / "score-assemblies", options.out / "truth", options.out / "results")
    print_calibration(options.out)


if __name__ == "__main__":
    main()
