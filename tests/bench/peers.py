"""Runs one peer on a NumPy file, and prints the seconds that its work took and then any result.

Each job imports its own library, so that the peak memory is that peer's alone.
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]


def print_seconds(work: Callable[[], object]) -> None:
    """Work of under three seconds is repeated, and its first run, which warms caches and compilers, is dropped."""
    seconds: list[float] = []
    while len(seconds) < 4 and (not seconds or seconds[-1] < 3):
        start = time.perf_counter()
        result = work()
        seconds.append(time.perf_counter() - start)
    print(median(seconds[1:] or seconds), result)


def time_embedding(embed: Callable[[Matrix], Matrix], scores_file: Path, plane_file: Path) -> None:
    scores = np.load(scores_file)
    print_seconds(lambda: np.save(plane_file, np.asarray(embed(scores))))


def onedal(scores_file: Path, plane_file: Path) -> None:
    from sklearnex.manifold import TSNE

    time_embedding(TSNE(perplexity=30, random_state=0).fit_transform, scores_file, plane_file)


def opentsne(scores_file: Path, plane_file: Path) -> None:
    from openTSNE import TSNE

    time_embedding(TSNE(perplexity=30, random_state=0, n_jobs=-1).fit, scores_file, plane_file)


def ordination(libraries_file: Path) -> None:
    from scipy.spatial.distance import pdist
    from skbio.stats.distance import DistanceMatrix, permanova
    from skbio.stats.ordination import pcoa

    libraries = np.load(libraries_file)
    rpm = libraries["reads"] / libraries["totals"][:, None] * 1e6
    groups = [f"run{row % 2}" for row in range(len(rpm))]

    def work() -> float:
        distances = DistanceMatrix(pdist(rpm, "braycurtis"))
        pcoa(distances)
        return float(permanova(distances, groups, permutations=999)["test statistic"])

    print_seconds(work)


def fit(libraries_file: Path) -> None:
    from scipy.stats import linregress, normaltest

    libraries = np.load(libraries_file)
    concentrations, totals = libraries["concentrations"], libraries["totals"]
    taxa = [
        (np.log2(concentrations[reads > 0]), np.log2(reads[reads > 0] / totals[reads > 0] * 1e6))
        for reads in libraries["reads"].T
        if np.count_nonzero(reads) >= 20
    ]

    def work() -> int:
        for x, y in taxa:
            line = linregress(x, y)
            linear = x <= (np.log2(0.1) - line.intercept) / line.slope
            if np.count_nonzero(linear) > 2:
                normaltest(y + linregress(x[linear], y[linear]).slope * (x.mean() - x))
        return len(taxa)

    print_seconds(work)


if __name__ == "__main__":
    jobs: list[Callable[..., None]] = [onedal, opentsne, ordination, fit]
    {job.__name__: job for job in jobs}[sys.argv[1]](*map(Path, sys.argv[2:]))
