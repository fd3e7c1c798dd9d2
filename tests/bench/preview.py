"""Times the preview beside VTK's anaglyph: the same sphere, as large and as finely drawn."""

import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import vtkmodules.vtkRenderingOpenGL2  # noqa: F401 (registers the OpenGL window)
from timed import times_of
from vtkmodules.vtkCommonDataModel import vtkPolyData
from vtkmodules.vtkFiltersSources import vtkSphereSource
from vtkmodules.vtkIOPLY import vtkPLYWriter
from vtkmodules.vtkRenderingCore import vtkActor, vtkPolyDataMapper, vtkRenderer, vtkRenderWindow

FRAMES = 31
WARM_UP_FRAMES = 3
# In radii of the sphere. The preview's default layout fills 92% of a 30° view: 1/(0.92·tan 15°).
CAMERA_DISTANCE = 4.057


class Case(NamedTuple):
    name: str
    resolution: int
    target: float
    is_open: bool = False
    is_draft: bool = False  # Half the resolution, and no antialiasing.


CASES = [
    Case("small", 64, 0.7),
    Case("large", 708, 0.5),
    Case("large-open", 708, 0.5, is_open=True),
    Case("large-drag", 708, 0.1, is_draft=True),
]


def write_sphere(case: Case, path: Path) -> vtkPolyData:
    source = vtkSphereSource()
    source.SetRadius(1)
    source.SetThetaResolution(case.resolution)
    source.SetPhiResolution(case.resolution)
    source.SetEndTheta(330 if case.is_open else 360)
    writer = vtkPLYWriter()
    writer.SetInputConnection(source.GetOutputPort())
    writer.SetFileName(str(path))
    writer.Write()
    return source.GetOutput()


def time_vtk(case: Case, mesh: vtkPolyData) -> float:
    mapper = vtkPolyDataMapper()
    mapper.SetInputData(mesh)
    actor = vtkActor()
    actor.SetMapper(mapper)
    actor.GetProperty().SetBackfaceCulling(not case.is_open)
    renderer = vtkRenderer()
    renderer.AddActor(actor)
    renderer.GetActiveCamera().SetPosition(0, 0, CAMERA_DISTANCE)
    renderer.GetActiveCamera().SetClippingRange(2, 10)
    window = vtkRenderWindow()
    window.SetOffScreenRendering(True)  # The preview is timed without presenting, too.
    window.SetSize((640, 360) if case.is_draft else (1280, 720))
    window.SetMultiSamples(0 if case.is_draft else 4)
    window.AddRenderer(renderer)
    window.SetStereoTypeToAnaglyph()
    window.StereoRenderOn()
    times: list[float] = []
    for _ in range(WARM_UP_FRAMES + FRAMES):
        start = time.perf_counter()
        actor.RotateY(5)
        window.Render()
        window.WaitForCompletion()
        times.append(1000 * (time.perf_counter() - start))
    window.Finalize()
    return statistics.median(times[WARM_UP_FRAMES:])


def measure(programs: Path) -> Iterator[tuple[str, float, float, float]]:
    """Yields each case's name, our time, the peer's time and the target for their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        for case in CASES:
            path = Path(folder) / "sphere.ply"
            peer = time_vtk(case, write_sphere(case, path))
            task = "turn-by-drag" if case.is_draft else "turn"
            yield (
                case.name,
                times_of(programs / "parallax-lab", task, str(path))[0],
                peer,
                case.target,
            )
