"""What the checks of the Windows packages share."""

import json
import shutil
import unittest
from pathlib import Path

from wine import ROOT, Wine, on_linux

LINUX_PROGRAM = ROOT / "build/release/bin/parallax-lab"
VERSION = on_linux(LINUX_PROGRAM, "--version").split()[1]
PACKAGE = f"{ROOT}/build/packages/parallax-lab-{VERSION}-windows"
MAIN_WINDOW = " - Parallax Lab$"


class OnFreshWindows(unittest.TestCase):
    user = "홍 길동"

    @classmethod
    def setUpClass(cls):
        cls.wine = Wine(cls.user)
        cls.addClassCleanup(cls.wine.stop)
        cls.folder = cls.wine.home / "AppData/Local/Programs/Parallax Lab"
        cls.setup = Path(shutil.copy(f"{PACKAGE}-setup.exe", cls.wine.home / "Downloads"))

    def tearDown(self):
        self.wine.restart()

    def lab(self, *arguments, **variables):
        outcome = self.wine.run(self.folder / "parallax-lab.com", *arguments, **variables)
        self.assertEqual(outcome.returncode, 0, outcome.stderr.decode())
        return outcome.stdout.decode()

    def lecture(self):
        path = self.wine.documents / "수업 1.parallax"
        path.write_text(json.dumps({"format": "parallax-lab", "version": 2}))
        return path

    def both_write(self, name, *arguments):
        """The file that the Windows program writes, and the one that the Linux program does."""
        here, there = self.wine.documents / name, self.wine.documents / f"linux {name}"
        self.lab(*arguments, "-o", here)
        on_linux(LINUX_PROGRAM, *arguments, "-o", there)
        return here, there


class Installed(OnFreshWindows):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.wine.run(cls.setup, "/S").check_returncode()
