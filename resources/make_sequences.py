#!/usr/bin/env python3
"""Make the reference sequences that single-cell screening has built in. The READMEs in the folders give the sources."""

import argparse
import gzip
import re
from collections import Counter, defaultdict
from itertools import product
from pathlib import Path
from textwrap import fill

HERE = Path(__file__).resolve().parent
COMPLEMENT = str.maketrans("ACGT", "TGCA")
REPEAT_WORD = 16
RANKS = ("phylum", "class", "order", "family", "genus")

Record = tuple[str, str]


def read_text(path: Path) -> str:
    data = path.read_bytes()
    return (gzip.decompress(data) if path.suffix == ".gz" else data).decode("latin-1")


def read_fasta(path: Path) -> list[Record]:
    records = (record.partition("\n") for record in ("\n" + read_text(path)).split("\n>")[1:])
    return [(header, "".join(lines.split()).upper()) for header, _, lines in records]


def read_embl(path: Path, accession: str) -> str:
    entry = read_text(path).partition(f"ID   {accession};")[2].partition("\nSQ ")[2].partition("\n//")[0]
    return re.sub("[^A-Z]", "", entry.partition("\n")[2].upper())


def write_fasta(path: Path, records: list[Record]) -> None:
    text = "".join(f">{header}\n{sequence}\n" for header, sequence in records)
    path.write_bytes(gzip.compress(text.encode(), mtime=0))


def other_strand(sequence: str) -> str:
    return sequence.translate(COMPLEMENT)[::-1]


def write_known(known: Path, mitochondrion: Path) -> None:
    """A header is the kind and the name. Adapters are UniVec's oligonucleotides, without runs such as poly-T."""
    adapters, vectors = [], []
    for header, sequence in read_fasta(known / "univec-core.fna.gz"):
        title = header.partition(" ")[2]
        name = re.sub(r" \(Oligonucleotide.*| used in .*", "", title)
        sequence = re.sub(r"(.)\1{7,}|(..)\2{5,}", lambda run: "N" * len(run[0]), sequence)
        if re.search("adapt|primer|linker|oligo", title, re.IGNORECASE) and not re.search(
            "vector|polylinker|cloning site|with linkers|junction", title, re.IGNORECASE
        ):
            adapters.append(("adapter " + name, sequence))
        elif "phi-X174" not in title:
            vectors.append(("vector " + name, sequence))
    circles = [("phix phiX174", known / "phix.fna"), ("human mitochondrion", mitochondrion)]
    genomes = [(name, sequence + sequence[:100]) for name, path in circles for _, sequence in read_fasta(path)]
    write_fasta(HERE / "suspects/known.fna.gz", adapters + genomes + vectors)


def count_words(sequence: str, length: int) -> Counter[str]:
    strands = (sequence, other_strand(sequence))
    return Counter(strand[at : at + length] for strand in strands for at in range(len(strand) - length + 1))


def repeat_consensus(human: str) -> list[Record]:
    """Walks from each common word through the commonest next word. Simple repeats are left out."""
    counts = {
        word: count
        for word, count in count_words(human, REPEAT_WORD).items()
        if count >= 5 and len({word[at : at + 3] for at in range(REPEAT_WORD - 2)}) >= 10
    }

    def extended(path: str) -> str:
        while True:
            word = max((path[1 - REPEAT_WORD :] + base for base in "ACGT"), key=lambda next: counts.get(next, 0))
            if not counts.pop(word, 0):
                return path
            counts.pop(other_strand(word), 0)
            path += word[-1]

    paths = []
    for seed in sorted(counts, key=lambda word: (-counts[word], word)):
        if counts.pop(seed, 0):
            counts.pop(other_strand(seed), 0)
            paths.append(extended(other_strand(extended(seed))))
    return [(f"repeat{number}", path) for number, path in enumerate((p for p in paths if len(p) >= 36), 1)]


def write_human(embl: Path, for_fitting: Path) -> None:
    records = [(accession, read_embl(embl, accession)) for accession in ("BA000025", "AC004629")]
    human = "".join(sequence for _, sequence in records)
    write_fasta(HERE / "suspects/human-repeats.fna.gz", repeat_consensus(human))
    counts = count_words(human, 6)
    words = ("".join(bases) for bases in product("ACGT", repeat=6))
    (HERE / "suspects/human-hexamers.txt").write_text(fill(" ".join(str(counts[word]) for word in words), 120) + "\n")
    write_fasta(for_fitting, records)


def lineages_by_genus(taxdump: Path) -> dict[str, dict[str, str]]:
    def rows(file: str) -> list[list[str]]:
        return [[cell.strip() for cell in line.split("|")] for line in read_text(taxdump / file).splitlines()]

    names = {row[0]: row[1] for row in rows("names.dmp.gz") if row[3] == "scientific name"}
    nodes = {row[0]: (row[1], row[2]) for row in rows("nodes.dmp.gz")}
    lineages = {}
    for taxid in (taxid for taxid, (_, rank) in nodes.items() if rank == "genus"):
        lineage, node = {}, taxid
        while node not in ("1", "2", "2157"):
            lineage[nodes[node][1]], node = names[node], nodes[node][0]
        if node != "1" and "phylum" in lineage:
            lineages[names[taxid]] = lineage
    return lineages


def write_16s(gold: Path, taxdump: Path) -> None:
    """A header is the lineage and the name. Each phylum has its present name, and then that of the source."""
    present = lineages_by_genus(taxdump)
    entries = []
    for header, sequence in read_fasta(gold):
        cells = header.split("\t")
        from_genome = header.startswith("7")
        name = cells[1] if from_genome else cells[0].partition(" ")[2]
        name = " ".join(name.split(";")[0].split()[: 3 if name.startswith("Candidatus") else 2])
        entries.append((from_genome, name, [rank.strip('" ') for rank in cells[-1].split(";")], sequence))
    votes: dict[str, Counter[str]] = defaultdict(Counter)
    for _, _, lineage, _ in entries:
        votes[lineage[1]][present.get(lineage[-1], {}).get("phylum", "")] += 1
    records = []
    for from_genome, name, (domain, phylum, *lower), sequence in entries:
        renamed = next((new for new, _ in votes[phylum].most_common() if new), phylum)
        lineage = [renamed, phylum, *lower]
        # The source classified its genomes among type strains, which lack whole phyla such as the cyanobacteria.
        own = present.get(name.split()[0])
        if from_genome and own and own["phylum"] not in votes[phylum]:
            lineage = [own[rank] for rank in RANKS if rank in own]
        records.append((";".join([domain, *dict.fromkeys(lineage), name]), re.sub("[^ACGT]", "N", sequence)))
    write_fasta(HERE / "rrna/named-16s.fna.gz", sorted(set(records)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--root", type=Path, default=Path("/"), help="where the Debian packages are unpacked")
    parser.add_argument("--human", type=Path, default=Path("build/human.fna.gz"), help="written for decant-fit")
    options = parser.parse_args()
    share = options.root / "usr/share"
    write_known(options.data / "known", share / "doc/minimap2/test/MT-human.fa.gz")
    write_human(share / "EMBOSS/test/embl/hum1.dat", options.human)
    write_16s(share / "microbiomeutil-data/RESOURCES/rRNA16S.gold.fasta", options.data / "taxdump")


if __name__ == "__main__":
    main()
