"""Times one figure to PDF, as a whole process, beside matplotlib drawing a like figure."""

import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timed import time_process

RUNS = 11
PEER = Path(__file__).with_name("separation_in_matplotlib.py")


def time_command(command: list[str]) -> float:
    times = [time_process(command) for _ in range(1 + RUNS)]  # The first run fills the caches.
    return statistics.median(times[1:])


def measure(programs: Path) -> Iterator[tuple[str, float, float, float]]:
    """Yields the case's name, our time, the peer's time and the target for their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "figure.pdf")
        ours = [str(programs / "parallax-lab"), "export", "--figure", "separation", "-o", path]
        yield "pdf", time_command(ours), time_command([sys.executable, str(PEER), path]), 1 / 8
