"""The installed window, with the X server's own mouse and keys."""

import json

from support import MAIN_WINDOW, Installed
from wine import Window, on_linux, wait_for, windows_titled

ZERO_PLANE_GREEN = (0x00, 0x7A, 0x5A)
# What Windows offers with no driver is older than 3.3 too.
NO_DRIVER = {"MESA_GL_VERSION_OVERRIDE": "2.1"}


def on_zero_plane(screenshot):
    """A pixel of its thick part, which is the diagram's fullest row of that green."""
    pixels = screenshot.load()
    rows = (
        [(x, y) for x in range(screenshot.width // 2) if pixels[x, y] == ZERO_PLANE_GREEN]
        for y in range(screenshot.height * 9 // 10)
    )
    row = max(rows, key=len)
    return row[len(row) // 4]


def colours_in_picture(screenshot):
    width, height = screenshot.size
    middle = screenshot.crop((width * 6 // 10, height * 3 // 10, width * 9 // 10, height // 2))
    return len(set(middle.getdata()))


class WindowTest(Installed):
    def drag_and_save(self, name, **variables):
        """Returns how the window looked at first."""
        lecture = self.lecture()
        self.wine.double_click(lecture, **variables)
        window = Window(MAIN_WINDOW)
        screenshot = window.keep_screenshot(name)
        x, y = on_zero_plane(screenshot)
        window.drag((x, y), (x, y - 60))
        window.press("ctrl+s")
        wait_for(lambda: "parameters" in lecture.read_text())
        # It starts at 3.33 m, and up is farther.
        self.assertGreater(json.loads(self.lab("solve", "--json", lecture))["z_zps"], 3.6)
        window.press("ctrl+2")
        window.keep_screenshot(f"{name}-derivation")
        return screenshot

    def test_it_is_dragged_and_saved_at_both_scales(self):
        self.addCleanup(self.wine.set_scale, 100)
        widths = []
        for percent in (100, 150):
            self.wine.set_scale(percent)
            screenshot = self.drag_and_save(f"window-{percent}")
            self.assertGreater(colours_in_picture(screenshot), 1000)
            widths.append(screenshot.width)
        self.assertAlmostEqual(widths[1] / widths[0], 1.5, delta=0.02)

    def test_the_rest_works_without_opengl(self):
        self.assertLess(colours_in_picture(self.drag_and_save("no-opengl", **NO_DRIVER)), 1000)
        program = self.folder / "parallax-lab.com"
        refusal = self.wine.run(program, "render", "-o", "a.png", **NO_DRIVER).stderr.decode()
        self.assertIn("Remote desktops", refusal)
        words = "export", "--lesson", "solving", "--deck", "--hide", "pictures", "-o", "a.pdf"
        self.assertEqual(self.wine.run(program, *words, **NO_DRIVER).returncode, 0)

    def test_it_takes_a_language_and_a_lesson(self):
        self.wine.start(self.folder / "parallax-lab.exe", "--lang", "ko", "--lesson", "solving")
        window = Window(MAIN_WINDOW)
        window.keep_screenshot("korean-lesson")
        self.assertIn("제목 없음", on_linux("xprop", "-id", window.id, "_NET_WM_NAME"))

    def test_a_damaged_file_is_named_in_a_box(self):
        damaged = self.wine.documents / "깨진 파일.parallax"
        damaged.write_text("{")
        self.wine.double_click(damaged)
        box = Window("^Parallax Lab$")
        box.keep_screenshot("damaged-file")
        box.press("Return")
        wait_for(lambda: not windows_titled("Parallax Lab"))
