"""Times `check` on matrices, and on two 4K screenshots beside OpenCV's decoding of them.

Ours is not charged for starting its process. The peer for matrices is that start itself.
"""

import math
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from photo import median_times

sys.path.append(str(Path(__file__).parent.parent / "renderers"))
from rigs import by_rows, drawn, printed, screen_rig  # noqa: E402

RIG = {"tc": 0.12, "z_zps": 4, "fov_y": 40, "clip_near": 0.8, "clip_far": 60}


def measure(programs: Path) -> Iterator[tuple[str, float, float, float]]:
    """Yields the case's name, our time, the peer's time and the target for their ratio."""
    given = [f"--set={key}={value}" for key, value in {"mode": "manual", **RIG}.items()]

    def lab(*arguments: str, code: int = 3) -> None:
        done = subprocess.run(
            [str(programs / "parallax-lab"), *arguments], capture_output=True, check=False
        )
        if done.returncode != code:
            raise RuntimeError(done.stderr)

    with tempfile.TemporaryDirectory() as folder:
        lab("check", "--kit", "-o", folder, *given, code=0)
        markers = np.loadtxt(f"{folder}/markers.csv", delimiter=",", skiprows=1)
        cameras = screen_rig(["toe-in", "aspect"], **RIG)
        Path(folder, "m.txt").write_text(printed(by_rows(cameras)))
        paths = [f"{folder}/{eye}.png" for eye in ("left", "right")]
        for path, camera in zip(paths, cameras, strict=True):
            cv2.imwrite(path, drawn(markers, camera, (3840, 2160)))
        start, matrices, pictures, decoding = median_times(
            lambda: lab("--version", code=0),
            lambda: lab("check", "--matrices", f"{folder}/m.txt", *given),
            lambda: lab("check", *(f"--picture={path}" for path in paths), *given),
            lambda: [cv2.imread(path) for path in paths],
        )
        yield "matrices", matrices - start, start, math.inf
        yield "4k-pair", pictures - start, decoding, 1.5
