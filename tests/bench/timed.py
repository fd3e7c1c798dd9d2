"""Times a program: as a whole process, or with the stopwatch plugin and settings of its own."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


def time_process(command: Sequence[Path | str], stderr: int | None = None) -> float:
    """In milliseconds."""
    start = time.perf_counter()
    subprocess.run(command, check=True, stderr=stderr)
    return 1000 * (time.perf_counter() - start)


@contextmanager
def timed(program: Path, task: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    """Yields the process once it has shown its first frame. stopwatch.cpp lists the tasks."""
    with tempfile.TemporaryDirectory() as settings:
        environment = os.environ | {
            "QT_PLUGIN_PATH": str(program.parent.parent / "bench"),
            "QT_QPA_GENERIC_PLUGINS": f"stopwatch:{task}",
            "XDG_CONFIG_HOME": settings,
            "XDG_DATA_HOME": settings,
        }
        pipe = subprocess.PIPE
        with subprocess.Popen(
            [program, *arguments], stdin=pipe, stdout=pipe, bufsize=0, env=environment
        ) as process:
            assert process.stdout and process.stdout.readline()
            yield process


def times_of(program: Path, task: str, *arguments: str) -> list[float]:
    with timed(program, task, *arguments) as process:
        assert process.stdout
        return [float(word) for word in process.stdout.readline().split()]
