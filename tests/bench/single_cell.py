"""The sections for embed, screen and the 16S search."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from measure import Bench, Timing, duration, print_table, ratio
from numpy.typing import NDArray
from simulate import write_assembly
from sklearn.decomposition import PCA
from sklearn.neighbors import NearestNeighbors


def recall(scores: NDArray[np.float32], plane: NDArray[np.float64]) -> str:
    """The share of each point's 10 nearest neighbours that stay so in the plane, over at most 10,000 points."""
    chosen = slice(None, None, 1 + len(scores) // 10_000)
    before, after = (
        NearestNeighbors(n_neighbors=11).fit(points).kneighbors(points[chosen], return_distance=False)[:, 1:]
        for points in (scores, plane)
    )
    return f"{np.mean([len(set(a) & set(b)) for a, b in zip(before, after, strict=True)]) / 10:.3f}"


def genome_to_embed(bench: Bench) -> Path:
    rng = np.random.default_rng(bench.seed)
    return bench.fasta or write_assembly(bench.folder / "genome.fasta", 4_000_000, 8, rng)


def scores_for_peers(bench: Bench, fasta: Path, points: int) -> Path:
    """Decant's own profiles, reduced to 50 dimensions."""
    profiles, scores = bench.folder / "profiles.tsv", bench.folder / "scores.npy"
    outputs = ("--profiles", profiles, "--out", bench.folder / "unused.tsv")
    bench.once(bench.programs / "decant-cli", "embed", fasta, "--points", points, "--perplexity", 2, *outputs)
    np.save(scores, PCA(50).fit_transform(np.loadtxt(profiles, skiprows=1, usecols=range(3, 139))).astype(np.float32))
    return scores


def embed_row(bench: Bench, fasta: Path, points: int) -> Sequence[object]:
    out, plane = bench.folder / "plane.tsv", bench.folder / "plane.npy"
    scores_file = scores_for_peers(bench, fasta, points)
    scores = np.load(scores_file)
    decant = bench.cli("embed", fasta, "--points", points, "--perplexity", 30, "--out", out)
    recalls = [recall(scores, np.loadtxt(out, skiprows=1, usecols=(3, 4)))]
    peers = []
    for peer in ("onedal", "opentsne"):
        peers.append(bench.peer(peer, scores_file, plane))
        recalls.append(recall(scores, np.load(plane)))
    lead = ratio(min(peer.seconds for peer in peers), decant.seconds)
    return f"{len(scores):,}", decant, *peers, lead, " / ".join(recalls)


def embed(bench: Bench) -> None:
    fasta = genome_to_embed(bench)
    print_table(
        "Embedding",
        ("Points", "`embed`, whole process", "oneDAL", "openTSNE", "Lead over the faster", "Recall of the three"),
        (embed_row(bench, fasta, points) for points in ((1000,) if bench.quick else (1000, 10_000, 50_000))),
    )


def screen_rows(bench: Bench) -> Iterator[Sequence[object]]:
    rng = np.random.default_rng(bench.seed)
    plate, wells = bench.folder / "plate", 4 if bench.quick else 24
    for well in range(wells):
        write_assembly(plate / f"well{well}.fasta", 2_500_000, 300, rng, foreign=0.1 * (well % 2))
    scores = scores_for_peers(bench, genome_to_embed(bench), 1000)
    onedal = bench.peer("onedal", scores, bench.folder / "plane.npy")

    def row(title: str, count: int, *arguments: object) -> Sequence[object]:
        run = bench.cli("screen", *arguments, "--out", bench.folder / "screened")
        each = run.seconds / count
        return title, duration(each), f"{run.megabytes:.0f} MB", f"{run.cores:.1f}", f"{each / onedal.seconds:.2f}"

    yield row(f"A batch of {wells}", wells, plate)
    yield row(f"A batch of {wells}, `--method published`", wells, plate, "--method", "published")
    yield row("One clean assembly", 1, plate / "well0.fasta")
    yield row("One contaminated assembly", 1, plate / "well1.fasta")
    yield "oneDAL, one embedding of 1,000 points", duration(onedal.seconds), f"{onedal.megabytes:.0f} MB", "", "1"


def screen(bench: Bench) -> None:
    header = ("Job", "Time for each", "Peak memory", "Cores busy", "Time over oneDAL's")
    print_table("Screening assemblies of 2.5 Mbp in 300 contigs", header, screen_rows(bench))


def screen_at_scale(bench: Bench, scale: int) -> tuple[Timing, Path]:
    rng = np.random.default_rng(bench.seed)
    fasta = write_assembly(bench.folder / f"scale{scale}.fasta", 5_000_000 * scale, 2000 * scale, rng)
    return bench.cli("screen", fasta, "--out", bench.folder / "screened"), fasta


def rrna_row(bench: Bench, bases: int) -> Sequence[object]:
    rng = np.random.default_rng(bench.seed)
    fasta = write_assembly(bench.folder / "ribosomal.fasta", bases, bases // 20_000, rng)
    decant = bench.stage("16s", fasta)
    barrnap = bench.once("barrnap", "--threads", os.cpu_count(), fasta)
    genes = f"{decant.output} / {barrnap.output.count('Name=16S_rRNA')}"
    return f"{bases // 1_000_000} Mbp", decant, barrnap, ratio(barrnap.seconds, decant.seconds), genes


def rrna(bench: Bench) -> None:
    print_table(
        "16S search",
        ("Assembly", "Decant, with reading", "barrnap", "Lead", "Genes found by each"),
        (rrna_row(bench, bases) for bases in ((5_000_000,) if bench.quick else (5_000_000, 50_000_000))),
    )
