"""Checks what real GLM, three.js, Blender and OpenGL programs print and draw."""

import shutil
from pathlib import Path

from rigs import SCREEN_SLIPS
from support import ASSIGNMENT, ROOT, CheckTest, run

HERE = Path(__file__).parent
CASES = ["correct", *SCREEN_SLIPS]


class ProgramsTest(CheckTest):
    def expect_each_slip_in(self, folder, row_count):
        rows = self.table(folder, *ASSIGNMENT)
        self.assertEqual(len(rows), row_count)
        for row in rows:
            is_unseen = row["Student"] == "near-plane" and "png" in row["Files"]
            self.assertEqual(
                row["Faults"] or row["Result"], "correct" if is_unseen else row["Student"], row
            )

    def test_glm(self):
        run("c++", HERE / "with_glm.cpp", "-o", self.folder / "rig")
        for slip in CASES:
            self.written(f"out/{slip}.txt", run(self.folder / "rig", slip).stdout)
        self.expect_each_slip_in(self.folder / "out", len(CASES))

    def test_three(self):
        run("node", HERE / "with_three.cjs", self.kit(*ASSIGNMENT), self.folder / "out", *CASES)
        self.expect_each_slip_in(self.folder / "out", 2 * len(CASES))

    def test_blender(self):
        script = ["--python-exit-code", 1, "--python", HERE / "with_blender.py"]
        run("blender", "-b", *script, "--", self.kit(*ASSIGNMENT), self.folder / "out", *CASES)
        self.expect_each_slip_in(self.folder / "out", 2 * len(CASES))

    def test_the_starter_code_fails_until_it_is_completed_as_the_lesson_says(self):
        self.kit()  # A kit that nobody has changed is replaced.
        kit = self.kit(*ASSIGNMENT)
        shutil.copytree(ROOT / "build/three/node_modules/three/build", kit / "three")
        shift = "eye * separation_whole / 2 * clip_near / zero_parallax"
        window = "(-right, right,", f"(-right - {shift}, right - {shift},"
        for name, command, changes in [
            (
                "stereo.c",
                "cc stereo.c -lglut -lGL -lm && xvfb-run -a ./a.out",
                [window, ("ed(0,", "ed(-eye * separation_whole / 2,")],
            ),
            (
                "stereo.cpp",
                "c++ stereo.cpp && ./a.out",
                [window, ("dvec3(0,", "dvec3(-eye * separation_whole / 2,")],
            ),
            (
                "stereo.mjs",
                "node stereo.mjs",
                [window, ("set(0,", "set(eye * separation_whole / 2,")],
            ),
            (
                "stereo.py",
                "blender -b --python stereo.py",
                [
                    ("shift_x = 0", f"shift_x = -{shift} / width"),
                    ("location = 0,", "location = eye * separation_whole / 2,"),
                ],
            ),
        ]:
            code = (
                (kit / name).read_text().replace("from 'three'", "from './three/three.module.js'")
            )
            self.written("kit/package.json", '{"type": "module"}')
            for codes, made in [({"unexplained"}, []), (set(), changes)]:
                for old, new in made:
                    code = code.replace(old, new)
                (kit / name).write_text(code)
                output = self.written("m.txt", run("sh", "-c", command, cwd=kit).stdout)
                report = self.report(kit / "assignment.parallax", "--matrices", output)
                self.assertEqual(report["codes"], codes, name)
        self.assertIn("not replaced", self.refusal("--kit", "-o", kit, *ASSIGNMENT))
        self.assertIn("Pages:           1", run("pdfinfo", kit / "handout.pdf").stdout)
