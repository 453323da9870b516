#!/usr/bin/env python3
"""Compare the 16S genes that `decant-cli screen` finds in whole genomes with barrnap's."""

import argparse
import csv
import gzip
import subprocess
from pathlib import Path
from typing import NamedTuple

KINGDOMS = {"Bacteria": "bac", "Archaea": "arc"}


class Gene(NamedTuple):
    contig: str
    start: int
    end: int
    strand: str

    def covers_half_of(self, other: "Gene") -> bool:
        overlap = min(self.end, other.end) - max(self.start, other.start)
        return (self.contig, self.strand) == (other.contig, other.strand) and 2 * overlap > other.end - other.start


def read_genes(gff: Path) -> list[Gene]:
    rows = [line.split("\t") for line in gff.read_text().splitlines() if "Name=16S_rRNA" in line]
    return [Gene(row[0], int(row[3]), int(row[4]), row[6]) for row in rows]


def barrnap_genes(genome: Path, kingdom: str, gff: Path) -> list[Gene]:
    if not gff.exists():
        command = ["barrnap", "--quiet", "--kingdom", kingdom]
        sequences = gzip.decompress(genome.read_bytes())
        gff.write_bytes(subprocess.run(command, input=sequences, capture_output=True, check=True).stdout)
    return read_genes(gff)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path)
    parser.add_argument("genomes", type=Path, help="a folder of .fna.gz files with genomes.tsv")
    parser.add_argument("work", type=Path, help="a folder for results; barrnap's are reused")
    options = parser.parse_args()
    with open(options.genomes / "genomes.tsv") as handle:
        rows = [row for row in csv.DictReader(handle, delimiter="\t") if row["domain"] in KINGDOMS]
    files = [options.genomes / row["file"] for row in rows]
    quick = ["--method", "published", "--points", "10", "--folds", "1"]
    subprocess.run([options.cli, "screen", *files, *quick, "--out", options.work], capture_output=True, check=True)
    print("domain\tbarrnap\tfound\textra")
    for domain, kingdom in KINGDOMS.items():
        total = found = extra = 0
        for row in (row for row in rows if row["domain"] == domain):
            name = row["file"].removesuffix(".fna.gz")
            expected = barrnap_genes(options.genomes / row["file"], kingdom, options.work / f"{name}.gff")
            ours = read_genes(options.work / name / "16s.gff")
            total += len(expected)
            found += sum(any(gene.covers_half_of(other) for gene in ours) for other in expected)
            extra += sum(not any(other.covers_half_of(gene) for other in expected) for gene in ours)
        print(domain, total, found, extra, sep="\t")


if __name__ == "__main__":
    main()
