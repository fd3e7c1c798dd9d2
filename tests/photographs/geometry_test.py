"""Rectification, calibration and matching, against ray casting and OpenCV."""

import json

import cv2
import numpy as np
from rendering import FOCAL, SIZE, match_in_opencv, plain_pair, project, render, scene, score
from support import MOTORCYCLE, OPENCV, PhotoTest, options


class HandHeldTest(PhotoTest):
    def pair(self, seed, step, turn):
        left, self.points = render(scene(seed))
        right, _ = render(scene(seed), step, turn)
        return self.saved("a.png", left), self.saved("b.png", right)

    def test_the_rows_of_true_matches_agree_after_turns_of_ten_degrees(self):
        for seed, (step, turn) in enumerate(
            [
                ((0.1, 0, 0), (0, -10, 0)),
                ((0.1, 0, 0), (10, 0, 0)),
                ((0.1, 0, 0), (0, 0, 10)),
                ((0.1, 0.02, 0.02), (6, 6, -6)),
                ((0.07, 0.005, -0.01), (1, -1, 0.5)),
            ]
        ):
            left, right = self.pair(seed, step, turn)
            result = self.measure(left, right)
            self.assertLess(result["alignment"]["row_error"], 0.2)
            self.assertGreater(result["matched"], 0.6)
            saved = self.folder / "saved.parallax"
            self.lab("export", "--photo", left, "--photo", right, "-o", saved)
            warps = json.loads(saved.read_text())["photo"]["alignment"]
            points = self.points[::15, ::15].reshape(-1, 3)
            seen = {"left": project(points, 0, (0, 0, 0)), "right": project(points, step, turn)}
            rows = []
            for eye, pixels in seen.items():
                units = (pixels - (SIZE - 1) / 2) / SIZE[1]
                back = np.linalg.inv(np.reshape(warps[eye]["homography"], (3, 3)))
                rows.append(cv2.perspectiveTransform(units[None], back)[0, :, 1] * SIZE[1])
            in_both = ((seen["right"] > 0) & (seen["right"] < SIZE)).all(-1)
            self.assertLess(np.percentile(abs(rows[0] - rows[1])[in_both], 90), 0.5, turn)

    def test_two_known_points_give_depths_along_the_left_axis_within_their_errors(self):
        pair = self.pair(1, (0.1, 0.01, 0.015), (3, -5, 2))
        grid = [(x, y) for x in range(160, 520, 45) for y in range(70, 400, 45)]
        true = {(x, y): self.points[y, x, 2] for x, y in grid}
        smooth = [
            (x, y) for x, y in grid if self.points[y - 12 : y + 12, x - 12 : x + 12, 2].ptp() < 0.2
        ]
        found = self.measure(*pair, *options("--at", smooth))["points"]
        matched = sorted(
            ((p["x"], p["y"]) for p in found if p["disparity"] is not None), key=true.get
        )
        known = options("--known", [(*place, true[place]) for place in (matched[0], matched[-1])])
        for point in self.measure(*pair, *known, *options("--at", matched))["points"]:
            error = abs(point["depth"] - true[point["x"], point["y"]])
            self.assertLess(error, min(point["depth_error"], 0.03 * point["depth"]), point)

    def test_a_pair_that_cannot_be_rectified_gets_its_cause(self):
        for step, turn, cause in [
            ((0, 0, 0), (1, 5, 1), "no sideways step"),
            ((0, 0, 0.25), (0, 1, 0), "no sideways step"),
            ((0, 0.12, 0), (0, 1, 0), "no sideways step"),
            ((0.1, 0, 0), (0, 45, 0), "too little overlap"),
        ]:
            self.assertIn(cause, self.measure(*self.pair(2, step, turn))["alignment"]["note"])
        left, right = self.pair(2, (0.1, 0, 0), (0, 0, 0))
        still = cv2.imread(str(right))
        moved = still.copy()
        shifts = np.random.default_rng(1).integers(-25, 25, (4, 3, 2))
        for (column, row), _ in np.ndenumerate(shifts[..., 0]):
            part = np.s_[150 * row : 150 * (row + 1), 150 * column : 150 * (column + 1)]
            moved[part] = np.roll(still, shifts[column, row], (0, 1))[part]
        note = self.measure(left, self.saved("b.png", moved))["alignment"]["note"]
        self.assertIn("things moved", note)

    def test_the_point_cloud_lies_on_the_scene(self):
        step, turn = np.array((0.1, 0.01, 0.02)), (2, -3, 1)
        pair = self.pair(3, step, turn)
        matrix = np.array([[FOCAL, 0, 299.5], [0, FOCAL, 224.5], [0, 0, 1]])
        rotation = cv2.Rodrigues(np.radians(turn))[0].T
        calibration = write_yaml(
            self.folder / "c.yml", M1=matrix, M2=matrix, R=rotation, T=-rotation @ step
        )
        self.lab("measure", *pair, "--calibration", calibration, "-o", self.folder / "a.ply")
        body = (self.folder / "a.ply").read_bytes().split(b"end_header\n", 1)[1]
        cloud = np.frombuffer(body, [("place", "<f4", 3), ("colour", "u1", 3)])["place"]
        x, y = project(cloud, 0, (0, 0, 0)).round().clip(0, SIZE - 1).astype(int).T
        self.assertGreater(len(cloud), 0.6 * SIZE.prod())
        self.assertLess(np.median(abs(cloud[:, 2] / self.points[y, x, 2] - 1)), 0.01)


def write_yaml(path, **matrices):
    storage = cv2.FileStorage(str(path), cv2.FILE_STORAGE_WRITE)
    for name, matrix in matrices.items():
        storage.write(name, matrix)
    storage.release()
    return path


class ChessboardTest(PhotoTest):
    def test_the_squares_measure_equal_with_the_calibration_that_opencv_writes(self):
        pairs = [
            (left, left.with_name(left.name.replace("left", "right")))
            for left in sorted(OPENCV.glob("left[01]?.jpg"))
        ]
        self.assertEqual(len(pairs), 13)

        def corners_in(path):
            grey = cv2.imread(str(path), 0)
            found = cv2.findChessboardCorners(grey, (9, 6))[1]
            return cv2.cornerSubPix(grey, found, (5, 5), (-1, -1), (3, 30, 0.01))

        corners = [[corners_in(pair[eye]) for pair in pairs] for eye in (0, 1)]
        board = np.float32([(x, y, 0) for y in range(6) for x in range(9)]) * 0.025
        lenses = [
            cv2.calibrateCamera([board] * 13, each, (640, 480), None, None)[1:3] for each in corners
        ]
        _, m1, d1, m2, d2, r, t, *_ = cv2.stereoCalibrate(
            [board] * 13, *corners, *lenses[0], *lenses[1], (640, 480)
        )
        files = [
            write_yaml(self.folder / "intrinsics.yml", M1=m1, D1=d1, M2=m2, D2=d2),
            write_yaml(self.folder / "extrinsics.yml", R=r, T=t),
        ]
        for pair, left in zip(pairs, corners[0], strict=True):
            grid = left.reshape(6, 9, 2)
            sides = [(*grid[y, x], *grid[y, x + 1]) for y in range(6) for x in range(8)]
            sides += [(*grid[y, x], *grid[y + 1, x]) for y in range(5) for x in range(9)]
            result = self.measure(
                *pair, *options("--calibration", zip(files)), *options("--ruler", sides)
            )
            lengths = np.array([each["length"] for each in result["rulers"] if each["length"]])
            with self.subTest(
                pair[0].name, count=len(lengths), error=np.sqrt(np.mean((lengths / 0.025 - 1) ** 2))
            ):
                self.assertLess(result["alignment"]["row_error"], 0.5)
                self.assertGreater(len(lengths), 0.75 * len(sides))
                self.assertLess(np.sqrt(np.mean((lengths / 0.025 - 1) ** 2)), 0.02)


class MatchingTest(PhotoTest):
    def test_plain_surfaces_are_matched_better_than_by_opencv(self):
        for seed, (texture, noise) in enumerate(
            [(0.006, 1), (0.01, 1.5), (0.004, 0.7), (0.008, 0.5)]
        ):
            left, right, truth = plain_pair(seed, texture, noise)
            path = self.folder / "map.pfm"
            self.lab("measure", self.saved("a.png", left), self.saved("b.png", right), "-o", path)
            ours = score(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), truth)
            peer = score(match_in_opencv(left, right, 80), truth)
            self.assertTrue(ours[0] > peer[0] and ours[1] > 0.93, (seed, ours, peer))

    def test_the_aloe_is_matched_before_its_repeating_wallpaper(self):
        path = self.folder / "map.pfm"
        self.lab("measure", OPENCV / "aloeL.jpg", OPENCV / "aloeR.jpg", "-o", path)
        truth = cv2.imread(str(OPENCV / "aloeGT.png"), 0).astype(float)
        truth[truth == 0] = np.inf
        found, right = score(cv2.imread(str(path), cv2.IMREAD_UNCHANGED), truth)
        self.assertTrue(found >= 0.831 and right > 0.96, (found, right))

    def test_exchanged_eyes_are_told_from_the_right_order(self):
        pairs = [
            (MOTORCYCLE / "motorcycle_left.png", MOTORCYCLE / "motorcycle_right.png"),
            (OPENCV / "aloeL.jpg", OPENCV / "aloeR.jpg"),
        ]
        for seed in range(3):
            # Upside down, the near floor is at the top.
            eyes = [render(scene(seed), (x, 0, 0))[0][::-1] for x in (0, 0.12)]
            pairs.append([self.saved(f"{seed}-{index}.png", eye) for index, eye in enumerate(eyes)])
        for pair in pairs:
            self.assertNotIn("exchanged", self.measure(*pair)["verdict"])
            self.assertIn("exchanged", self.measure(*pair, "--exchange")["verdict"], pair)
