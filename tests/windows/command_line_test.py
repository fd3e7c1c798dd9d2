"""The installed command line, against the Linux program as its reference."""

import json
import os
import pty
import shutil
import zipfile
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image, ImageChops, ImageStat
from support import LINUX_PROGRAM, Installed
from wine import ROOT, on_linux


def mean_difference(one, other):
    """Of two picture files, in levels out of 255."""
    with Image.open(one) as first, Image.open(other) as second:
        difference = ImageChops.difference(first.convert("RGB"), second.convert("RGB"))
    return max(ImageStat.Stat(difference).mean)


class CommandLineTest(Installed):
    def test_only_the_command_line_has_a_console(self):
        for suffix, subsystem in (("exe", "Windows GUI"), ("com", "Windows CUI")):
            program = self.folder / f"parallax-lab.{suffix}"
            self.assertIn(subsystem, on_linux("x86_64-w64-mingw32-objdump", "-p", program))

    def test_a_console_shows_korean(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        words = "list", "views", "--lang", "ko"
        self.wine.start("cmd", "/c", self.folder / "parallax-lab", *words, output=terminal).wait(60)
        self.assertIn("애너글리프", os.read(screen, 1 << 16).decode())

    def test_a_pipe_gets_what_it_does_on_linux(self):
        for words in (["solve", "--lang", "ko"], ["code", "--target", "glm"]):
            self.assertEqual(self.lab(*words), on_linux(LINUX_PROGRAM, *words))

    def test_bad_input_is_named(self):
        outcome = self.wine.run(self.folder / "parallax-lab.com", "solve", "없는 파일.parallax")
        self.assertEqual(outcome.returncode, 2)
        self.assertIn("없는 파일.parallax", outcome.stderr.decode())

    def test_a_model_renders_as_on_linux(self):
        model = self.wine.documents / "내 모델"
        shutil.copytree(ROOT / "tests/data/models", model)
        for name in ("draco.gltf", "tga-texture.obj", "face-colour.ply"):
            with self.subTest(name):
                pair = self.both_write("모델.png", "render", "--size", "640x360", model / name)
                self.assertLess(mean_difference(*pair), 0.1)

    def test_figures_export_as_on_linux(self):
        figure = "export", "--figure", "separation", "--lang", "ko"
        self.assertLess(mean_difference(*self.both_write("그림 1.png", *figure)), 0.5)
        drawings = self.both_write("그림 1.svg", *figure)
        for drawing in drawings:
            on_linux("rsvg-convert", drawing, "-o", f"{drawing}.png")
        self.assertLess(mean_difference(*(f"{drawing}.png" for drawing in drawings)), 0.5)
        self.assertEqual(self.lab("solve", drawings[0]), self.lab("solve"))
        here, there = self.both_write("그림 1.tex", *figure)
        self.assertEqual(here.read_text().count("\\node"), there.read_text().count("\\node"))

    def test_documents_have_the_text_that_they_do_on_linux(self):
        lesson = "export", "--lesson", "solving", "--lang", "ko"
        for words in ([*lesson, "--deck"], [*lesson, "--book"], ["worksheet", "--seed", "7"]):
            with self.subTest(words):
                here, there = (
                    on_linux("pdftotext", "-raw", file, "-").split()
                    for file in self.both_write("수업 자료.pdf", *words)
                )
                self.assertGreater(len(here), 100)
                self.assertEqual("".join(here), "".join(there))

    def test_archives_hold_what_they_do_on_linux(self):
        for name, words in (
            ("수업.pptx", ["export", "--lesson", "solving", "--deck"]),
            ("숙제.zip", ["worksheet", "--seed", "7"]),
        ):
            here, there = self.both_write(name, *words)
            with zipfile.ZipFile(here) as archive, zipfile.ZipFile(there) as expected:
                self.assertIsNone(archive.testzip())
                self.assertEqual(archive.namelist(), expected.namelist())

    def test_a_seed_gives_the_same_homework_as_on_linux(self):
        for name, more in (("숙제.tex", []), ("답안.csv", ["--answers"]), ("숙제.html", [])):
            here, there = self.both_write(name, "worksheet", "--seed", "7", *more)
            self.assertTrue(here.read_bytes() == there.read_bytes(), name)
        here, there = (
            [question.findtext("name/text") for question in ElementTree.parse(file).getroot()]
            for file in self.both_write("문제 은행.xml", "worksheet", "--seed", "7")
        )
        self.assertEqual(here, there)

    def test_the_course_exports_as_a_web_page(self):
        here, there = self.both_write("강의.html", "export", "--lesson", "all", "--deck")
        self.assertTrue(here.read_bytes() == there.read_bytes())

    def test_a_photograph_is_written_and_measured(self):
        eyes = [self.wine.documents / f"{eye} 눈.png" for eye in ("왼쪽", "오른쪽")]
        for eye, view in zip(eyes, ("left", "right"), strict=True):
            self.lab("render", "--scene", "room", "--view", view, "--size", "640x360", "-o", eye)
        for suffix in ("jpg", "jps", "mpo"):
            pair = self.both_write(
                f"사진.{suffix}", "render", "--photo", eyes[0], "--photo", eyes[1]
            )
            self.assertLess(mean_difference(*pair), 1)
        here, there = self.both_write("깊이.pfm", "measure", *eyes)
        self.assertEqual(here.stat().st_size, there.stat().st_size)

    def test_spatial_photographs_and_calibrations_give_the_true_depths(self):
        folder = self.wine.documents / "내 사진"
        shutil.copytree(ROOT / "tests/data/photographs", folder)
        barrel = (folder / f"barrel-{name}" for name in ("left.jpg", "right.jpg"))
        for files in (
            [folder / "spatial.heic"],
            [*barrel, "--calibration", folder / "barrel-opencv.yml"],
        ):
            found = json.loads(self.lab("measure", *files, "--at", "324,146", "--json"))
            self.assertAlmostEqual(found["points"][0]["depth"], 3.6, delta=0.07)

    def test_a_film_names_the_program_that_it_needs(self):
        for name in ("a.gif", "a.mp4"):
            words = "export", "--sweep", "z_far=6:9", "-o", name
            outcome = self.wine.run(self.folder / "parallax-lab.com", *words)
            self.assertEqual(outcome.returncode, 1)
            self.assertIn("ffmpeg", outcome.stderr.decode())

    def test_a_film_has_the_frames_that_it_does_on_linux(self):
        tools = self.wine.home / "내 도구"
        shutil.copytree(Path(os.environ["PARALLAX_CACHE"]) / "windows-ffmpeg/bin", tools)
        sweep = "export", "--sweep", "z_far=6:9", "--frames", "4", "--width", "640"
        on_linux(LINUX_PROGRAM, *sweep, "-o", tools / "expected.png")
        expected = sorted(tools.glob("expected*.png"))
        self.assertEqual(len(expected), 4)
        for suffix in ("gif", "mp4"):
            film = self.wine.documents / f"움직이는 그림.{suffix}"
            self.lab(*sweep, "-o", film, WINEPATH=self.wine.path(tools))
            on_linux("ffmpeg", "-nostdin", "-i", film, tools / f"{suffix}-%d.png")
            frames = sorted(tools.glob(f"{suffix}-*.png"))
            for frame, like in zip(frames, expected, strict=True):
                self.assertEqual(min(expected, key=partial(mean_difference, frame)), like)
                self.assertLess(mean_difference(frame, like), 3)
