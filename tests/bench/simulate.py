"""Makes the benchmark's inputs. They are realistic in size and shape, and say nothing about accuracy."""

import itertools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

SENSE_CODONS = np.array(
    [codon for codon in itertools.product(b"ACGT", repeat=3) if bytes(codon) not in (b"TAA", b"TAG", b"TGA")], np.uint8
)
COMPLEMENT = bytes.maketrans(b"ACGT", b"TGCA")
FIRST_TAXID = 5_000_000


def mutated_16s(rng: Generator) -> bytes:
    """The consensus of the bacterial profile, with a tenth of its bases drawn anew."""
    profile = Path(__file__).parents[2] / "resources" / "rrna" / "bacteria-16s.hmm"
    rows = (line.split() for line in profile.read_text().splitlines())
    consensus = "".join(row[6] for row in rows if len(row) == 10 and row[0].isdigit()).upper().replace("U", "T")
    return bytes(base if rng.random() > 0.1 else b"ACGT"[rng.integers(4)] for base in consensus.encode())


def genome(bases: int, rng: Generator) -> bytes:
    """Genes on either strand in three habits of codon usage, with a 16S gene in about every 1,000 of them."""
    usage = rng.dirichlet(np.full(len(SENSE_CODONS), 2.0))
    habits = [rng.dirichlet(usage * closeness) for closeness in (3000, 600, 100)]
    ribosomal = mutated_16s(rng)
    genes: list[bytes] = []
    while bases > 0:
        habit = habits[rng.choice(3, p=(0.7, 0.25, 0.05))]
        codons = SENSE_CODONS[rng.choice(len(habit), int(rng.gamma(2, 150)) + 30, p=habit)]
        spacer = rng.choice(np.frombuffer(b"AACGTT", np.uint8), rng.integers(200)).tobytes()
        gene = ribosomal if len(genes) % 1000 == 500 else b"ATG" + codons.tobytes() + b"TAA" + spacer
        genes.append((gene if rng.random() < 0.5 else gene.translate(COMPLEMENT)[::-1])[:bases])
        bases -= len(gene)
    return b"".join(genes)


def write_assembly(path: Path, bases: int, contigs: int, rng: Generator, foreign: float = 0.1) -> Path:
    """One cell, and a second organism as the share `foreign` of it, in contigs of log-normal length."""
    path.parent.mkdir(exist_ok=True)
    sequence = genome(round(bases * (1 - foreign)), rng) + genome(round(bases * foreign), rng)
    weights = rng.lognormal(0, 1, contigs)
    lengths = 500 + (weights / weights.sum() * (bases - 500 * contigs)).astype(int)
    with path.open("wb") as fasta:
        for number, (end, length) in enumerate(zip(np.cumsum(lengths), lengths, strict=True), 1):
            contig = sequence[end - length : end]
            lines = (contig[at : at + 60] for at in range(0, length, 60))
            fasta.write(b">NODE_%d_length_%d_cov_20.0\n%s\n" % (number, length, b"\n".join(lines)))
    return path


def add_scraps(path: Path, count: int, rng: Generator) -> None:
    """Appends thinly covered contigs of 230 bases, cut from the assembly's own."""
    sequence = b"".join(line for line in path.read_bytes().splitlines() if not line.startswith(b">"))
    with path.open("ab") as fasta:
        for number, start in enumerate(rng.integers(len(sequence) - 230, size=count)):
            fasta.write(b">SCRAP_%d_length_230_cov_1.0\n%s\n" % (number, sequence[start : start + 230]))


@dataclass(frozen=True)
class Libraries:
    concentrations: NDArray[np.float64]
    totals: NDArray[np.int64]
    reads: NDArray[np.int64]
    """A row for each library and a column for each taxon."""

    def write_sheet(self, path: Path) -> Path:
        """Every tenth library is a negative control, and the libraries alternate between two runs."""
        lines = ["sample_name\ttotal_reads\tlibrary_concentration\tsample_type\trun"]
        for row, (total, concentration) in enumerate(zip(self.totals, self.concentrations, strict=True)):
            kind = "NC" if row % 10 == 0 else "sample"
            lines.append(f"library{row}\t{total}\t{concentration:.4f}\t{kind}\trun{row % 2}")
        path.write_text("\n".join(lines) + "\n")
        return path

    def write_long_table(self, path: Path) -> Path:
        lines = ["sample\ttaxid\tname\treads"]
        for row, taxon in zip(*np.nonzero(self.reads), strict=True):
            lines.append(f"library{row}\t{FIRST_TAXID + taxon}\t{species(taxon)}\t{self.reads[row, taxon]}")
        path.write_text("\n".join(lines) + "\n")
        return path

    def write_kraken_reports(self, folder: Path) -> Path:
        folder.mkdir()
        for row, (total, reads) in enumerate(zip(self.totals, self.reads, strict=True)):
            classified = reads.sum()
            clades = [(total - classified, total - classified, "U", 0, "unclassified"), (classified, 0, "R", 1, "root")]
            clades.append((classified, 0, "D", 2, "  Bacteria"))
            for taxon in map(int, np.flatnonzero(reads)):
                clades.append((reads[taxon], reads[taxon], "S", FIRST_TAXID + taxon, f"    {species(taxon)}"))
            lines = (f"{100 * clade[0] / total:6.2f}\t" + "\t".join(map(str, clade)) + "\n" for clade in clades)
            (folder / f"library{row}.kreport").write_text("".join(lines))
        return folder


def species(taxon: int) -> str:
    return f"Simulata species{taxon}"


def libraries(count: int, taxa: int, rng: Generator) -> Libraries:
    """A background that falls with concentration: a few common taxa, the same in every call, and a long rare tail."""
    concentrations = np.exp(rng.uniform(np.log(4), np.log(4000), count))
    totals = rng.integers(5_000_000, 20_000_000, count)
    rpm_at_one_picomolar = 1e5 / np.arange(1, taxa + 1) ** 2.2
    means = np.outer(totals / 1e6 / concentrations, rpm_at_one_picomolar) * rng.lognormal(0, 0.7, (count, taxa))
    strays = rng.random((count, taxa)) < 0.03
    return Libraries(concentrations, totals, rng.poisson(means) + strays * rng.geometric(0.5, (count, taxa)))
