"""Checks pictures of the kit's markers that OpenCV draws."""

import cv2
import numpy as np
from rigs import SCREEN_SLIPS, drawn, screen_rig, tracked_rig
from support import ASSIGNED, ASSIGNMENT, CheckTest, options


def in_window(picture):
    framed = cv2.copyMakeBorder(picture, 61, 23, 17, 40, cv2.BORDER_CONSTANT, value=(225, 222, 220))
    framed[:34] = (200, 120, 30)
    for index, colour in enumerate([(80, 90, 250), (40, 190, 250), (70, 200, 40)]):
        cv2.circle(framed, (20 + 24 * index, 47), 8, colour, -1)
    return cv2.putText(framed, "60 fps", (30, 90), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (255, 255, 255))


class PicturesTest(CheckTest):
    def markers(self, *words):
        return np.loadtxt(self.kit(*words) / "markers.csv", delimiter=",", skiprows=1)

    def saved(self, *pictures, suffix="png"):
        words = []
        for index, picture in enumerate(pictures):
            words += ["--picture", self.folder / f"{index}.{suffix}"]
            cv2.imwrite(
                str(words[-1]), picture, (cv2.IMWRITE_JPEG_QUALITY, 75) if suffix == "jpg" else ()
            )
        return words

    def test_each_slip_is_named_in_clean_and_in_rough_screenshots(self):
        markers = self.markers(*ASSIGNMENT)
        visible = [{slip} for slip in SCREEN_SLIPS if slip != "near-plane"]
        for slips in [set(), *visible, {"eyes-swapped", "toe-in"}, {"aspect", "hit-reversed"}]:
            pair = [drawn(markers, each, (1280, 720)) for each in screen_rig(slips, **ASSIGNED)]
            rough = [cv2.resize(in_window(each), None, fx=0.83, fy=0.83) for each in pair]
            squeezed = cv2.resize(np.hstack(pair), (1280, 720), interpolation=cv2.INTER_AREA)
            for kind, pictures, suffix in [
                ("clean", pair, "png"),
                ("rough", rough, "jpg"),
                ("side by side", [in_window(np.hstack(pair))], "jpg"),
                ("squeezed", [squeezed], "png"),
            ]:
                with self.subTest(kind, slips=slips):
                    report = self.report(*self.saved(*pictures, suffix=suffix), *ASSIGNMENT)
                    self.assertEqual(report["codes"], slips)

    def test_the_cameras_are_measured_even_if_no_slip_explains_them(self):
        markers = self.markers(*ASSIGNMENT)
        made = {**ASSIGNED, "tc": 0.16, "z_zps": 3.2, "fov_y": 44}
        pair = [drawn(markers, each, (1280, 720)) for each in screen_rig((), **made)]
        report = self.report(*self.saved(*pair), *ASSIGNMENT)
        self.assertEqual(report["codes"], {"unexplained"})
        for key in ("tc", "z_zps", "fov_y"):
            self.assertAlmostEqual(report[key] / made[key], 1, delta=0.02, msg=key)

    def test_the_slips_of_a_tracked_screen(self):
        given = {"head_x": 0.1, "head_y": 0.05, "head_z": 0.7, "head_yaw": 6, "head_roll": 4}
        words = options(display="tracked", screen_width=0.6, z_near=0.5, z_far=2, **given)
        markers = self.markers(*words)
        for slips in [set(), {"no-division"}, {"one-frustum"}, {"camera-turned"}]:
            cameras = tracked_rig(slips, screen_width=0.6, **given)
            pair = [drawn(markers, each, (1280, 720)) for each in cameras]
            self.assertEqual(self.report(*self.saved(*pair), *words)["codes"], slips)

    def test_a_picture_that_cannot_be_used_gets_its_cause(self):
        markers = self.markers(*ASSIGNMENT)
        left, right = (drawn(markers, each, (960, 540)) for each in screen_rig((), **ASSIGNED))
        photograph = cv2.imread("/usr/lib/python3/dist-packages/skimage/data/motorcycle_left.png")
        for pictures, cause in [
            ([photograph, photograph], "markers were not found"),
            ([left], "one eye only"),
            ([np.hstack([left, right])] * 2, "shows the scene twice"),
            ([left[:, 30:], right[:, 30:]], "930×540"),
            ([left[::-1], right[::-1]], "upside down"),
            ([left[:, ::-1], right[:, ::-1]], "mirror image"),
        ]:
            self.assertIn(cause, self.refusal(*self.saved(*pictures), *ASSIGNMENT))
