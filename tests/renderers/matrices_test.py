"""Checks printed matrices of rigs that NumPy builds."""

import itertools

import numpy as np
from rigs import (
    SCREEN_SLIPS,
    TRACKED_SLIPS,
    by_rows,
    disguised,
    moved,
    printed,
    screen_rig,
    tracked_rig,
    turned,
)
from support import ASSIGNED, ASSIGNMENT, CheckTest, options


def random_assignment(random):
    z_zps = round(random.uniform(1.5, 12), 2)
    return {
        "tc": round(z_zps * random.uniform(0.01, 0.06), 3),
        "z_zps": z_zps,
        "fov_y": int(random.integers(25, 80)),
        "clip_near": random.choice((0.05, 0.1, 0.3, 0.5)),
        "clip_far": random.choice((30, 100, 1000)),
    }


def random_head(random):
    return {
        "head_x": round(random.uniform(-0.4, 0.4), 2),
        "head_y": round(random.uniform(-0.2, 0.2), 2),
        "head_z": round(random.choice((0.5, 1.2)) + random.uniform(0, 0.3), 2),
        "head_yaw": int(random.choice((-1, 1)) * random.integers(3, 30)),
        "head_roll": int(random.integers(-15, 15)),
        "screen_width": round(random.uniform(0.5, 2), 2),
    }


class SeededRigsTest(CheckTest):
    def faults_of(self, name, rigs, random, *words):
        for index, cameras in enumerate(rigs):
            self.written(f"{name}/s{index:03}.txt", printed(disguised(cameras, random)[0]))
        rows = self.table(self.folder / name, *words)
        self.assertEqual([row["Message"] for row in rows if row["Result"] == "unreadable"], [])
        return [set(row["Faults"].split()) for row in rows]

    def test_no_correct_rig_is_accused_and_single_slips_are_named(self):
        random = np.random.default_rng(1)
        results = []
        for index in range(50):
            if index % 5 == 0:
                given = random_head(random)
                words = options(display="tracked", clip_near=0.1, clip_far=50, **given)
                made = [set()] * 20 + [{slip} for slip in TRACKED_SLIPS * 4]
                rigs = [tracked_rig(slips, **given) for slips in made]
            else:
                given = random_assignment(random)
                words = options(mode="manual", **given)
                made = [set()] * 20 + [{slip} for slip in SCREEN_SLIPS * 2]
                rigs = [screen_rig(slips, **given) for slips in made]
            found = self.faults_of(str(index), rigs, random, *words)
            results += [(*pair, given) for pair in zip(made, found, strict=True)]
            alone = self.table(self.folder / str(index))[:20]
            self.assertEqual([row["Faults"] for row in alone], [""] * 20, given)
        self.assertEqual([each for each in results if not each[0] and each[1]], [])
        missed = [each for each in results if each[0] != each[1]]
        slip_count = sum(1 for each in results if each[0])
        print(f"{slip_count - len(missed)} of {slip_count} single slips were named exactly.")
        self.assertLess(len(missed), 0.02 * slip_count, missed)

    def test_two_slips_are_found_at_once(self):
        groups = [
            ["eyes-swapped"],
            ["toe-in", "no-hit", "hit-reversed", "hit-not-scaled"],
            ["separation-doubled", "separation-halved"],
            ["degrees-as-radians"],
            ["aspect"],
            ["vertical-offset"],
        ]
        made = [
            set(pair)
            for two in itertools.combinations(groups, 2)
            for pair in itertools.product(*two)
        ]
        rigs = [screen_rig(slips, **ASSIGNED) for slips in made]
        self.assertEqual(self.faults_of("a", rigs, np.random.default_rng(2), *ASSIGNMENT), made)

    def test_without_an_assignment_only_what_is_wrong_in_itself_is_named(self):
        evident = {"eyes-swapped", "toe-in", "no-hit", "hit-reversed", "vertical-offset"}
        made = [{slip} for slip in SCREEN_SLIPS if slip != "near-plane"] * 5
        made += [{"eyes-swapped", slip} for slip in sorted(evident)]
        rigs = [screen_rig(slips, **ASSIGNED) for slips in made]
        found = self.faults_of("a", rigs, np.random.default_rng(3))
        self.assertEqual(found, [slips & evident for slips in made])


class ReadingTest(CheckTest):
    def matrices(self, text):
        return "--matrices", self.written("m.txt", text)

    def test_the_rig_and_its_conventions_are_recovered(self):
        random = np.random.default_rng(4)
        for _ in range(20):
            matrices, conventions = disguised(screen_rig((), **ASSIGNED), random)
            report = self.report(*self.matrices(printed(matrices)), *ASSIGNMENT)
            self.assertLessEqual(conventions.items(), report["convention"].items())
            for key, value in ASSIGNED.items():
                self.assertAlmostEqual(report[key] / value, 1, delta=0.01, msg=key)

    def test_an_open_depth_range_is_said_to_be_so_and_can_be_stated(self):
        given = self.matrices(printed(by_rows(screen_rig((), **ASSIGNED))))
        self.assertEqual(self.report(*given)["convention"]["ambiguous"], ["depth_range"])
        stated = self.report(*given, "--convention", "zero-to-one")
        self.assertEqual(stated["convention"]["ambiguous"], [])
        self.assertAlmostEqual(stated["clip_near"], 2 * 0.8 * 60 / 60.8, places=3)

    def test_a_far_plane_at_infinity_and_a_near_plane_at_zero(self):
        matrices = by_rows(screen_rig((), **ASSIGNED))
        for row, codes, near in [
            ((-1, -1.6), set(), 0.8),
            ((0, 0.8), set(), 0.8),
            ((-1, 0), {"near-plane"}, 0),
        ]:
            matrices[0][2, 2:] = matrices[2][2, 2:] = row
            report = self.report(*self.matrices(printed(matrices)), *ASSIGNMENT)
            self.assertEqual((report["codes"], report["clip_near"]), (codes, near))
            self.assertIsNone(report["clip_far"])

    def test_matrices_are_read_as_programs_print_them(self):
        left_p, left_v, right_p, right_v = matrices = by_rows(
            screen_rig(["hit-halved"], **ASSIGNED)
        )

        def unity(name, matrix):
            rows = "\n".join("\t".join(f"{entry:.5f}" for entry in row) for row in matrix)
            trace = "UnityEngine.Debug:Log (object)\nRig:Start () (at Assets/Rig.cs:21)\n"
            return f"[12:30:59] {name}\n{rows}\n\n{trace}"

        in_unity = "".join(map(unity, ("P_L", "V_L", "P_R", "V_R"), matrices))
        for text in [
            "\n".join(map(str, matrices)),
            repr(matrices),
            repr([each.astype(np.float32) for each in matrices]),
            in_unity,
            in_unity.replace(".", ",").replace("-", "−"),
            f"rightView {right_v}\nleftView {left_v}\nrightProj {right_p}\nleftProj {left_p}",
            f"Olho direito (fov 40)\n{right_p}\n{right_v}\nOlho esquerdo\n{left_p}\n{left_v}",
            printed([left_p, right_p, left_v, right_v]),
            printed([left_p @ left_v, right_p @ right_v, np.eye(4)]),
            printed(matrices * 3),
            "\n".join(f"(16) {each.T.flatten().tolist()}" for each in matrices),
            "\n".join(
                f"m[{row}][{column}] = {entry}f"
                for each in matrices
                for (row, column), entry in np.ndenumerate(each)
            ),
        ]:
            with self.subTest(text):
                self.assertEqual(
                    self.report(*self.matrices(text), *ASSIGNMENT)["codes"], {"hit-halved"}
                )

    def test_the_output_of_solve_is_read(self):
        for words, codes in [
            (["--preset", "cinema"], set()),
            (options(display="headset"), set()),
            (options(rig="toe-in"), {"toe-in"}),
            (options(mistake="separation-doubled"), {"separation-doubled"}),
            (options(display="tracked", head_yaw=10, mistake="camera-turned"), {"camera-turned"}),
        ]:
            given = self.matrices(self.lab("solve", "--json", *words).stdout)
            self.assertEqual(self.report(*given, *words)["codes"], codes, words)

    def test_a_rig_that_is_wrong_in_another_way_is_unexplained(self):
        correct = screen_rig((), **ASSIGNED)
        projection, view = correct[1]
        for cameras in [
            screen_rig((), **{**ASSIGNED, "tc": 0.16}),
            screen_rig((), **{**ASSIGNED, "z_zps": 5}),
            screen_rig((), **{**ASSIGNED, "clip_far": 5}),
            [correct[0], (projection, turned(2, 0.02) @ view)],
            [correct[0], (projection, moved((0, 0, 0.03)) @ view)],
            [correct[0], correct[0]],
            screen_rig((), **{**ASSIGNED, "fov_y": 44}),
        ]:
            report = self.report(*self.matrices(printed(by_rows(cameras))), *ASSIGNMENT)
            self.assertEqual(report["codes"], {"unexplained"})
        # The wider view draws a corner marker, at 72% and 76% of the way out, nearer the centre.
        shrinkage = 1 - np.tan(np.radians(20)) / np.tan(np.radians(22))
        self.assertAlmostEqual(
            report["error_pixels"], shrinkage * np.hypot(0.72 * 960, 0.76 * 540), delta=2
        )

    def test_bad_input_gets_its_cause(self):
        matrices = by_rows(screen_rig((), **ASSIGNED))
        text = printed(matrices)
        flat = matrices[1] * [[1], [0], [1], [1]]
        for given, cause in [
            (text.replace("-1.0000", "-nan", 1), "NaN"),
            (text.rsplit(" ", 1)[0], "too few numbers: 63"),
            (printed(matrices[:3]), "too few numbers: 48"),
            ("Segmentation fault", "too few numbers: 0"),
            (printed([np.zeros((4, 4)), *matrices[1:]]), "Matrix 1 is singular"),
            (printed([matrices[0], flat, *matrices[2:]]), "Matrix 2 is singular"),
            (printed([matrices[0].T, *matrices[1:]]), "by rows and others by columns"),
            (" ".join(f"{entry:.2f}" for entry in np.ravel(matrices)), "too few decimals"),
        ]:
            self.assertIn(cause, self.refusal(*self.matrices(given)))

    def test_a_folder_gives_a_row_for_each_student(self):
        correct = printed(by_rows(screen_rig((), **ASSIGNED)))
        self.written("class/Ana/out/matrices.txt", correct)
        self.written("class/Ana/README.txt", "Run make.")
        self.written("class/=Bo.txt", printed(by_rows(screen_rig(["toe-in"], **ASSIGNED))))
        self.written("class/Cy/main.cpp", "int main() {}")
        self.written("class/Ed.zip", "PK")
        for student in ("Fe Lima_71", "Gil_72", "Gil_73"):
            self.written(f"class/{student}_assignsubmission_file_/out.txt", correct)
        for eye, camera in zip(("left", "right"), screen_rig((), **ASSIGNED), strict=True):
            self.written(f"class/Di_{eye}.txt", printed(camera))
        rows = self.table(self.folder / "class", *ASSIGNMENT)
        self.assertEqual(
            [(row["Student"], row["Result"], row["Faults"]) for row in rows],
            [
                ("'=Bo", "faulty", "toe-in"),
                ("Ana", "correct", ""),
                ("Cy", "unreadable", ""),
                ("Di", "correct", ""),
                ("Ed", "unreadable", ""),
                ("Fe Lima", "correct", ""),
                ("Gil (72)", "correct", ""),
                ("Gil (73)", "correct", ""),
            ],
        )
