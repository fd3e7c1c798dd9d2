"""Times the preview beside VTK's anaglyph: the same sphere, as large, at 1280×720, unsmoothed."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import vtkmodules.vtkRenderingOpenGL2  # noqa: F401 (registers the OpenGL window)
from vtkmodules.vtkCommonDataModel import vtkPolyData
from vtkmodules.vtkFiltersSources import vtkSphereSource
from vtkmodules.vtkIOPLY import vtkPLYWriter
from vtkmodules.vtkRenderingCore import vtkActor, vtkPolyDataMapper, vtkRenderer, vtkRenderWindow

FRAMES = 31
WARM_UP_FRAMES = 3
# In radii of the sphere. The preview's default layout fills 92% of a 30° view: 1/(0.92·tan 15°).
CAMERA_DISTANCE = 4.057
# Name, the sphere's resolution, how the preview draws it, and the most that ours/peer should be.
CASES: list[tuple[str, int, str, float]] = [
    ("small", 64, "still", 0.9),
    ("large", 708, "still", 0.7),
    ("large-drag", 708, "drag", 0.2),
]


def write_sphere(resolution: int, path: Path) -> vtkPolyData:
    source = vtkSphereSource()
    source.SetRadius(1)
    source.SetThetaResolution(resolution)
    source.SetPhiResolution(resolution)
    writer = vtkPLYWriter()
    writer.SetInputConnection(source.GetOutputPort())
    writer.SetFileName(str(path))
    writer.Write()
    return source.GetOutput()


def time_vtk(mesh: vtkPolyData) -> float:
    mapper = vtkPolyDataMapper()
    mapper.SetInputData(mesh)
    actor = vtkActor()
    actor.SetMapper(mapper)
    renderer = vtkRenderer()
    renderer.AddActor(actor)
    renderer.GetActiveCamera().SetPosition(0, 0, CAMERA_DISTANCE)
    renderer.GetActiveCamera().SetClippingRange(2, 10)
    window = vtkRenderWindow()
    window.SetOffScreenRendering(True)  # The preview is timed without presenting, too.
    window.SetSize(1280, 720)
    window.SetMultiSamples(0)
    window.AddRenderer(renderer)
    window.SetStereoTypeToAnaglyph()
    window.StereoRenderOn()
    times: list[float] = []
    for _ in range(WARM_UP_FRAMES + FRAMES):
        start = time.perf_counter()
        actor.RotateY(2)
        window.Render()
        window.WaitForCompletion()
        times.append(1000 * (time.perf_counter() - start))
    window.Finalize()
    return statistics.median(times[WARM_UP_FRAMES:])


def measure(programs: Path) -> Iterator[tuple[str, float, float, float]]:
    """Yields each case's name, our time, the peer's time and the target for their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        for name, resolution, manner, target in CASES:
            path = Path(folder) / "sphere.ply"
            peer = time_vtk(write_sphere(resolution, path))
            command = [str(programs / "preview_bench"), str(path), manner, str(FRAMES)]
            yield name, float(subprocess.check_output(command)), peer, target
