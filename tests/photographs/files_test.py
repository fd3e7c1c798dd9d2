"""Stereo files and calibrations as people bring them. One ray-cast scene is in most of them."""

import json
import shutil
import struct
import subprocess
import unicodedata
import zlib

import cv2
import numpy as np
from support import CASES, PhotoTest, options

PLACES = [(70, 116), (154, 138), (324, 146), (240, 151)]
DEPTHS = np.array([1.6, 2.1, 3.6, 4.6])
AT = options("--at", PLACES)
LEFT, RIGHT = (cv2.imread(str(CASES / name)) for name in ("left.jpg", "right.jpg"))


def values_in(result, key):
    return [point[key] for point in result["points"]]


class FilesTest(PhotoTest):
    def assert_the_pair(self, *arguments):
        result = self.measure(*arguments, *AT)
        np.testing.assert_allclose(
            (result["width"], result["height"]), (480, 360), atol=2, err_msg=str(arguments)
        )
        np.testing.assert_allclose(
            values_in(result, "disparity"),
            50 / DEPTHS,
            atol=1.1 if "bed" in str(arguments) else 0.7,
            err_msg=str(arguments),
        )

    def assert_the_depths(self, *arguments, at=AT):
        result = self.measure(*arguments, *at)
        self.assertNotIn(None, values_in(result, "depth"), result["depth_note"])
        np.testing.assert_allclose(values_in(result, "depth"), DEPTHS, rtol=0.02)
        return result

    def test_every_layout_gives_the_same_pair(self):
        for name in ("left-first.jps", "over-under.jps", "half-with-bars.jpg", "card.jpg"):
            self.assert_the_pair(name)
        stacked = np.vstack([LEFT, RIGHT])
        self.assert_the_pair(self.saved("stacked.png", stacked))
        half = cv2.resize(stacked, (480, 360), interpolation=cv2.INTER_AREA)
        self.assert_the_pair(self.saved("half.png", half), "--layout", "top-bottom-half")
        self.assert_the_pair(
            self.saved("bars.png", np.pad(np.hstack([LEFT, RIGHT]), ((90, 90), (0, 0), (0, 0))))
        )
        # A print's edge is found only to the nearest pixel.
        on_bed = np.pad(
            cv2.imread(str(CASES / "card.jpg")), ((60, 140), (50, 90), (0, 0)), constant_values=250
        )
        self.assert_the_pair(self.saved("bed.png", on_bed))
        self.assert_refused("The nearest is", "card.jpg", "--layout", "cart")

    def test_a_stereo_chunk_gives_the_order_and_the_padding(self):
        picture = np.hstack([RIGHT[:, :477], np.zeros((360, 3, 3), np.uint8), LEFT[:, :477]])
        png = cv2.imencode(".png", picture)[1].tobytes()
        chunk = struct.pack(">I5sI", 1, b"sTER\0", zlib.crc32(b"sTER\0"))
        (self.folder / "a.png").write_bytes(png[:33] + chunk + png[33:])
        result = self.measure(self.folder / "a.png", *AT)
        self.assertEqual(result["width"], 477)
        np.testing.assert_allclose(values_in(result, "disparity"), 50 / DEPTHS, atol=0.3)

    def test_names_decide_the_order(self):
        decomposed = [unicodedata.normalize("NFD", name) for name in ("사진_왼쪽", "사진_오른쪽")]
        for names in [
            ("IMG_L", "IMG_R"),
            ("foto esquerda", "foto direita"),
            ("imgLeft2", "imgRight1"),
            decomposed,
        ]:
            left, right = (
                self.saved(f"{name}.png", eye)
                for name, eye in zip(names, (LEFT, RIGHT), strict=True)
            )
            self.assert_the_pair(right, left)
        self.assert_the_pair("right.jpg", "left.jpg", "--exchange")

    def test_every_calibration_gives_the_depths(self):
        pair = ("left.jpg", "right.jpg")
        self.assert_the_depths(*pair, "--calibration", "kitti-calib.txt")
        ros = ("--calibration", "ros-right.yaml", "--calibration", "ros-left.yaml")
        self.assert_the_depths(*pair, *ros)
        doubled = [
            self.saved(f"{index}.png", cv2.resize(eye, None, fx=2, fy=2))
            for index, eye in enumerate((LEFT, RIGHT))
        ]
        self.assert_the_depths(*doubled, *ros, at=options("--at", 2 * np.array(PLACES)))
        barrel = ("barrel-left.jpg", "barrel-right.jpg", "--calibration", "barrel-opencv.yml")
        at = options("--at", [(74, 118), (155, 138), *PLACES[2:]])
        self.assertAlmostEqual(self.assert_the_depths(*barrel, at=at)["base"], 0.1)
        self.assertAlmostEqual(
            values_in(self.measure(*barrel, *at, "--base", "20cm"), "depth")[0], 3.2, delta=0.06
        )
        self.assertIn("does not fit", self.measure(*pair, *barrel[2:])["depth_note"])
        marked = ("left.jpg", "turned-right.jpg", "--known", "70,116,1.6m")
        marked += ("--known", "240,151,4.6m")
        self.assertIn("does not fit", self.measure(*marked, *barrel[2:])["depth_note"])
        self.assert_refused("one file for each camera", *pair, *ros[:2])
        self.assert_refused("image_width", *doubled, *barrel[2:])

    def test_a_calibration_that_was_copied_from_a_page_gives_the_same_depths(self):
        copied = self.folder / "right.yaml"
        text = (CASES / "ros-right.yaml").read_text().replace("\n  ", "\n\t")
        copied.write_text("```yaml\n" + text.replace(": ", ":\u00a0") + "```\n", encoding="utf-8")
        pair = ("left.jpg", "right.jpg", "--calibration", "ros-left.yaml", "--calibration", copied)
        self.assert_the_depths(*pair)
        copied.write_text("")
        self.assert_refused("not a calibration", *pair)

    def test_known_points_fix_the_shift_and_the_scale(self):
        self.assertIsNone(
            values_in(self.measure("shifted.mpo", "--base", "100mm", *AT), "depth")[0]
        )
        self.assert_the_depths("shifted.mpo", "--base", "100mm", "--known", "240,151,4.6m")
        known = ("--known", "240,151,4,6 m", "--known", "70, 116, 160cm")
        self.assert_the_depths("left.jpg", "turned-right.jpg", *known)
        self.assertIn(
            "second point", self.measure("left.jpg", "right.jpg", *known[:2])["depth_note"]
        )
        result = self.measure("shifted.mpo", *known, "--ruler", "70,116,324,146")
        ends = [
            np.array([(x - 239.5) / 500, (y - 179.5) / 500, 1]) * DEPTHS[index]
            for index, (x, y) in enumerate(PLACES)
        ]
        self.assertAlmostEqual(
            result["rulers"][0]["length"], np.linalg.norm(ends[0] - ends[2]), delta=0.05
        )

    def test_a_spatial_photograph_gives_its_cameras(self):
        self.assertAlmostEqual(
            self.assert_the_depths("spatial.heic")["focal_length_pixels"], 500, delta=0.1
        )
        (self.folder / "cut.heic").write_bytes((CASES / "spatial.heic").read_bytes()[:9000])
        self.assert_refused("cut off", self.folder / "cut.heic")

    def test_a_vr180_photograph_is_named(self):
        xmp = b"http://ns.adobe.com/xap/1.0/\0"
        xmp += b'<x GPano:ProjectionType="equirectangular" GImage:Mime="image/jpeg"/>'
        jpeg = (CASES / "left.jpg").read_bytes()
        (self.folder / "a.vr.jpg").write_bytes(
            jpeg[:2] + struct.pack(">HH", 0xFFE1, len(xmp) + 2) + xmp + jpeg[2:]
        )
        self.assert_refused("VR180", self.folder / "a.vr.jpg")

    def test_exiftool_reads_what_we_write(self):
        def tags_of(path, *more):
            return json.loads(subprocess.check_output(["exiftool", "-j", "-n", *more, path]))[0]

        mpo, jps, second = (self.folder / name for name in ("a.mpo", "a.jps", "second.jpg"))
        for path in (mpo, jps):
            self.lab("render", "--photo", "spatial.heic", "--shift", "20", "-o", path)
        self.assertEqual(tags_of(mpo, "-validate")["Validate"], "0 0 0")
        second.write_bytes(subprocess.check_output(["exiftool", "-b", "-MPImage2", mpo]))
        tags = tags_of(second)
        self.assertEqual(
            (tags["MPIndividualNum"], tags["BaseViewpointNum"], tags["BaselineLength"]), (2, 1, 0.1)
        )
        self.assertAlmostEqual(tags["ConvergenceAngle"], np.degrees(20 / 500), delta=0.01)
        self.assertEqual(
            [tags_of(jps)[key] for key in ("JPSType", "JPSLayout", "JPSFlags")], [1, 2, 0]
        )
        self.assert_the_depths(mpo, at=options("--at", [(x - 20, y) for x, y in PLACES]))

    def test_a_file_of_the_last_release_keeps_its_reading_of_a_jps(self):
        # That release took every JPS as right eye first, so its user had to exchange this one.
        shutil.copy(CASES / "left-first.jps", self.folder)
        photo = {"files": ["left-first.jps"], "exchanged": True, "size": [480, 360]}
        saved = self.folder / "old.parallax"
        saved.write_text(json.dumps({"format": "parallax-lab", "version": 2, "photo": photo}))
        self.lab("render", saved, "--view", "left", "-o", self.folder / "left.png")
        self.assertLess(cv2.absdiff(cv2.imread(str(self.folder / "left.png")), LEFT).mean(), 3)

    def test_the_map_of_a_small_subject_on_a_plain_background_is_a_map(self):
        eyes = [np.full_like(LEFT, 200) for _ in range(2)]
        for eye, x in zip(eyes, (200, 180), strict=True):
            eye[130:230, x : x + 100] = LEFT[130:230, 200:300]
        paths = [self.saved(f"{index}.png", eye) for index, eye in enumerate(eyes)]
        self.lab(
            "render",
            *options("--photo", zip(paths)),
            "--view",
            "parallax-map",
            "-o",
            self.folder / "map.png",
        )
        picture = cv2.imread(str(self.folder / "map.png"))
        self.assertLess(picture[20, 20].max(), 60)
        self.assertGreater(picture[180, 250].max(), 100)
