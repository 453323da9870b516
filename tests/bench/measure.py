"""Times programs, and prints tables."""

import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

SHARED = Path(__file__).parents[3] / "shared"


@dataclass(frozen=True)
class Timing:
    seconds: float
    megabytes: float
    """The peak resident memory of the whole process."""
    cores: float
    """Processor time over elapsed time."""
    output: str

    @property
    def cpu_seconds(self) -> float:
        return self.seconds * self.cores

    def __str__(self) -> str:
        return f"{duration(self.seconds)}, {self.megabytes:.0f} MB"


@dataclass(frozen=True)
class Bench:
    programs: Path
    folder: Path
    """Holds inputs and outputs, and is removed afterwards."""
    seed: int
    repeats: int
    quick: bool
    fasta: Path | None

    def once(self, *command: object) -> Timing:
        # A child of this process would start with this process's peak memory, so GNU time stands between.
        usage = self.folder / "usage.txt"
        start = time.perf_counter()
        done = subprocess.run(
            ["/usr/bin/time", "-f", "%M %U %S", "-o", usage, *map(str, command)], capture_output=True, text=True
        )
        seconds = time.perf_counter() - start
        if done.returncode != 0:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")
        kibibytes, user, system = map(float, usage.read_text().split())
        return Timing(seconds, kibibytes * 1024 / 1e6, (user + system) / seconds, done.stdout)

    def median(self, *command: object) -> Timing:
        runs = [self.once(*command) for _ in range(self.repeats)]
        return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]

    def cli(self, *arguments: object) -> Timing:
        """decant-cli as a whole process."""
        return self.median(self.programs / "decant-cli", *arguments)

    def stage(self, *arguments: object) -> Timing:
        """One of Decant's stages, without starting the process or reading its input."""
        return self._self_timed(self.programs / "bench_stages", *arguments)

    def peer(self, *arguments: object) -> Timing:
        """A peer's library call, without starting Python or reading its input."""
        return self._self_timed(sys.executable, Path(__file__).with_name("peers.py"), *arguments)

    def _self_timed(self, *command: object) -> Timing:
        run = self.once(*command)
        seconds, _, rest = run.output.strip().partition(" ")
        return Timing(float(seconds), run.megabytes, run.cores, rest)


def duration(seconds: float) -> str:
    return f"{seconds:.3g} s" if seconds >= 0.9995 else f"{seconds * 1000:.3g} ms"


def ratio(greater: float, less: float) -> str:
    times = greater / less
    return f"{times:,.0f}×" if times >= 10 else f"{times:.1f}×"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints each row as soon as it is measured."""
    print(f"\n### {title}\n")
    print("|", " | ".join(header), "|")
    print("|" + " --- |" * len(header))
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
