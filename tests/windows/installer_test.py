"""Installing, upgrading and removing; and the portable copy, which needs none of them."""

import zipfile

from support import MAIN_WINDOW, PACKAGE, OnFreshWindows
from wine import Window, wait_for


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class InstallerTest(OnFreshWindows):
    def start_program(self, shortcut):
        # Wine writes a shortcut's target in its code page, which has no Korean.
        self.wine.start(self.folder / "parallax-lab.exe")

    def test_it_installs_upgrades_and_leaves_only_the_users_files(self):
        wine = self.wine
        shortcut = (
            wine.home / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Parallax Lab.lnk"
        )
        self.assertTrue(b'level="asInvoker"' in self.setup.read_bytes()[:600_000])
        installer = wine.start(self.setup)
        dialog = Window("Parallax Lab Setup")
        dialog.keep_screenshot("installer")
        dialog.press("Return")
        wait_for(lambda: (self.folder / "uninstall.exe").exists() and shortcut.exists())
        dialog.keep_screenshot("installer-finished")
        dialog.press("space", "Return")  # Unticks "Run Parallax Lab".
        self.assertEqual(installer.wait(60), 0)
        installed = files_in(self.folder)
        self.assertLessEqual(
            {"LICENSE.txt", "SOURCE.txt", "licences/qt6-base.txt", "licences/fonts-stix.txt"},
            installed,
        )
        self.assertIn("Uninstall\\\\ParallaxLab", wine.registry("user"))
        self.assertNotIn("Parallax", wine.registry("system"))

        self.start_program(shortcut)
        Window(MAIN_WINDOW)
        self.assertNotEqual(wine.run(self.setup, "/S").returncode, 0, "It is running.")
        self.assertEqual(files_in(self.folder), installed)
        wine.restart()

        (self.folder / "data/내 파일.txt").write_text("mine")
        self.assertEqual(wine.run(self.setup, "/S").returncode, 0)
        self.assertEqual(files_in(self.folder), installed | {"data/내 파일.txt"})

        # The uninstaller hands over to a copy of itself, which deletes the listing last.
        wine.run(self.folder / "uninstall.exe", "/S")
        listing = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\ParallaxLab"
        wait_for(lambda: wine.run("reg", "query", listing).returncode != 0)
        self.assertEqual({path.name for path in self.folder.rglob("*")}, {"data", "내 파일.txt"})
        self.assertFalse(shortcut.exists())
        for trace in ("ParallaxLab", ".parallax"):
            self.assertNotIn(trace, wine.registry("user"))


class StartMenuTest(InstallerTest):
    user = "João da Silva"

    def start_program(self, shortcut):
        self.wine.start("start", shortcut)


class PortableTest(OnFreshWindows):
    def test_it_runs_from_any_folder_and_keeps_its_settings_there(self):
        stick = self.wine.prefix / "drive_c/USB 메모리"
        with zipfile.ZipFile(f"{PACKAGE}.zip") as archive:
            archive.extractall(stick)
        (self.folder,) = stick.iterdir()
        self.assertIn("14.12", self.lab("solve"))
        program = self.wine.start(self.folder / "parallax-lab.exe")
        Window(MAIN_WINDOW).press("ctrl+q")
        self.assertEqual(program.wait(60), 0)
        self.assertIn("parallax-lab/parallax-lab.ini", files_in(self.folder / "settings"))
        self.assertNotIn("Software\\\\parallax-lab", self.wine.registry("user"))
