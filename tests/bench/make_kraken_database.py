#!/usr/bin/env python3
"""Build a Kraken 2 database, offline, of reference genomes or of a seeded half of their species."""

import argparse
import csv
import gzip
import random
import subprocess
from pathlib import Path

RANKS = ("domain", "phylum", "order", "family", "genus", "species")
SHARES = {"all": slice(None), "half": slice(0, None, 2), "other-half": slice(1, None, 2)}

Lineage = tuple[str, ...]


def lineage_of(genome: dict[str, str]) -> Lineage:
    return tuple(genome[rank] for rank in RANKS)


def write_taxonomy(lineages: list[Lineage], folder: Path) -> dict[Lineage, int]:
    taxids: dict[Lineage, int] = {(): 1}
    for lineage in lineages:
        for depth in range(1, len(lineage) + 1):
            taxids.setdefault(lineage[:depth], len(taxids) + 1)
    folder.mkdir(parents=True)
    with open(folder / "nodes.dmp", "w") as nodes, open(folder / "names.dmp", "w") as names:
        for lineage, taxid in taxids.items():
            rank, name = (RANKS[len(lineage) - 1], lineage[-1]) if lineage else ("no rank", "root")
            print(taxid, taxids[lineage[:-1]], rank, sep="\t|\t", end="\t|\n", file=nodes)
            print(taxid, name, "", "scientific name", sep="\t|\t", end="\t|\n", file=names)
    return taxids


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genomes", type=Path, help="a folder of .fna.gz files with genomes.tsv")
    parser.add_argument("out", type=Path)
    parser.add_argument("--species", choices=SHARES, default="all")
    options = parser.parse_args()
    with open(options.genomes / "genomes.tsv") as handle:
        genomes = list(csv.DictReader(handle, delimiter="\t"))
    species = sorted({genome["species"] for genome in genomes})
    random.Random(1).shuffle(species)
    taxids = write_taxonomy([lineage_of(genome) for genome in genomes], options.out / "taxonomy")
    library = options.out / "genomes.fasta"
    with open(library, "w") as fasta:
        for genome in (genome for genome in genomes if genome["species"] in species[SHARES[options.species]]):
            records = gzip.decompress((options.genomes / genome["file"]).read_bytes()).decode().split(">")[1:]
            for number, record in enumerate(records):
                fasta.write(f">{genome['file']}_{number}|kraken:taxid|{taxids[lineage_of(genome)]}\n")
                fasta.write(record.partition("\n")[2])
    build = ["kraken2-build", "--db", str(options.out)]
    subprocess.run([*build, "--add-to-library", str(library), "--no-masking"], check=True)
    subprocess.run([*build, "--build"], check=True)
    library.unlink()


if __name__ == "__main__":
    main()
