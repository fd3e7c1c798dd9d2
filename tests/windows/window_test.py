"""The installed window, with the X server's own mouse and keys."""

from support import MAIN_WINDOW, Installed
from wine import Window, wait_for, windows_titled


class WindowTest(Installed):
    def test_a_damaged_file_is_named_in_a_box(self):
        damaged = self.wine.documents / "깨진 파일.parallax"
        damaged.write_text("{")
        self.wine.start("start", damaged)
        box = Window("^Parallax Lab$")
        box.keep_screenshot("damaged-file")
        box.press("Return")
        wait_for(lambda: not windows_titled("Parallax Lab"))
