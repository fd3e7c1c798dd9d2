"""blender -b --python with_blender.py -- KIT OUT SLIP...: prints and draws the kit's OBJ scene."""

import math
import sys
from pathlib import Path

import bpy

kit, out, *slips = sys.argv[sys.argv.index("--") + 1 :]
bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.wm.obj_import(filepath=f"{kit}/scene.obj")  # This turns the scene so that z is up.
scene = bpy.context.scene
scene.render.resolution_x, scene.render.resolution_y = 800, 450
scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 4, False
scene.cycles.max_bounces = 0
scene.world = bpy.data.worlds.new("Grey")
scene.camera = camera = bpy.data.objects.new("Eye", bpy.data.cameras.new("Eye"))
scene.collection.objects.link(camera)
camera.data.sensor_fit = "HORIZONTAL"

for slip in slips:
    half = {"separation-doubled": 0.12, "separation-halved": 0.03}.get(slip, 0.06)
    near = 1e-5 if slip == "near-plane" else 0.8
    factors = {"no-hit": 0, "toe-in": 0, "hit-reversed": -1, "hit-doubled": 2, "hit-halved": 0.5}
    slope = half / near if slip == "hit-not-scaled" else half / 4 * factors.get(slip, 1)
    width = 2 * math.tan(20 if slip == "degrees-as-radians" else math.radians(20)) * 16 / 9
    scene.render.pixel_aspect_y = 1.25 if slip == "aspect" else 1
    folder = Path(out, slip)
    folder.mkdir(parents=True)
    text = ""
    for name, side in (("left", -1), ("right", 1)):
        eye = -side if slip == "eyes-swapped" else side
        camera.data.lens = camera.data.sensor_width / width
        camera.data.clip_start, camera.data.clip_end = near, 60
        camera.data.shift_x = -eye * slope / width
        camera.data.shift_y = eye * 0.003 if slip == "vertical-offset" else 0
        camera.location.x = eye * half
        camera.rotation_euler = math.pi / 2, 0, eye * math.atan(half / 4) if slip == "toe-in" else 0
        graph = bpy.context.evaluated_depsgraph_get()
        projection = camera.calc_matrix_camera(
            graph, x=800, y=450, scale_y=scene.render.pixel_aspect_y
        )
        text += f"{name}\n{projection}\n{camera.matrix_world.inverted()}\n"
        scene.render.filepath = str(folder / f"{name}.png")
        bpy.ops.render.render(write_still=True)
    (folder / "matrices.txt").write_text(text)
