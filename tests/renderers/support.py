"""Runs the program's `check`."""

import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["PARALLAX_PROGRAM"]
ROOT = Path(__file__).parents[2]
ASSIGNED = {"tc": 0.12, "z_zps": 4, "fov_y": 40, "clip_near": 0.8, "clip_far": 60}


def options(**values):
    return [word for key, value in values.items() for word in ("--set", f"{key}={value}")]


ASSIGNMENT = options(mode="manual", **ASSIGNED)


def run(*words, **more):
    return subprocess.run([*map(str, words)], check=True, capture_output=True, text=True, **more)


class CheckTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def lab(self, *words):
        return subprocess.run(
            [PROGRAM, "--lang", "en", *map(str, words)], capture_output=True, text=True, check=False
        )

    def written(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def report(self, *words):
        done = self.lab("check", "--json", *words)
        self.assertIn(done.returncode, (0, 3), done.stderr)
        report = json.loads(done.stdout)
        report["codes"] = {fault["code"] for fault in report["faults"]}
        self.assertEqual(done.returncode, 3 if report["codes"] else 0)
        return report

    def refusal(self, *words):
        done = self.lab("check", *words)
        self.assertEqual(done.returncode, 2, done.stdout)
        return done.stderr

    def table(self, folder, *words):
        path = self.folder / "results.csv"
        done = self.lab("check", "--submitted", folder, "-o", path, *words)
        self.assertEqual(done.returncode, 0, done.stderr)
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def kit(self, *words):
        done = self.lab("check", "--kit", "-o", self.folder / "kit", *words)
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.folder / "kit"
