"""A fresh Windows under Wine, and a user at its screen."""

import os
import shutil
import subprocess
import time
from pathlib import Path

from PIL import ImageGrab

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/windows"


def wait_for(condition, seconds=60):
    """Returns the first value of `condition` that is true."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError
        time.sleep(0.2)
    return value


def on_linux(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


class Wine:
    def __init__(self, user):
        """The folders of programs, documents and temporary files all lie under that name."""
        self._started = []
        self.prefix = BUILD / "wine"
        shutil.rmtree(self.prefix, ignore_errors=True)
        self.prefix.mkdir()
        # Windows has none of this system's fonts, so the program must bring its own.
        (self.prefix / "fonts.conf").write_text(
            "<fontconfig><dir>/usr/share/wine/fonts</dir></fontconfig>"
        )
        self.environment = os.environ | {
            "FONTCONFIG_FILE": str(self.prefix / "fonts.conf"),
            "USER": user,
            "WINEDEBUG": "-all",
            # No offer to download .NET or a browser, no entries in this system's menus, and no
            # debugger to wait at a crash.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
            "WINEPREFIX": str(self.prefix),
        }
        self.home = self.prefix / "drive_c/users" / user
        self.start("winecfg", "-v", "win10").wait()
        # With no window manager here, Wine frames and focuses its own windows.
        driver = r"HKCU\Software\Wine\X11 Driver"
        self.start("reg", "add", driver, "/v", "Managed", "/d", "N", "/f").wait()
        self.restart()
        # Wine links these to the real user's own folders.
        for folder in self.home.iterdir():
            if folder.is_symlink():
                folder.unlink()
                folder.mkdir()
        self.documents = self.home / "Documents"

    def stop(self):
        for flag in ("--kill", "--wait"):
            subprocess.run(["wineserver", flag], env=self.environment, check=False)
        while self._started:
            self._started.pop().wait()

    def restart(self):
        """Wine's services would else start with the next program, and hold its pipes open."""
        self.stop()
        subprocess.run(["wineserver", "--persistent"], env=self.environment, check=True)
        self.start("wineboot").wait()

    def path(self, path):
        """As Windows spells it."""
        return "C:\\" + str(path.relative_to(self.prefix / "drive_c")).replace("/", "\\")

    def _command(self, words):
        return ["wine", *(self.path(word) if isinstance(word, Path) else word for word in words)]

    def run(self, *words, **variables):
        return subprocess.run(
            self._command(words),
            env=self.environment | variables,
            cwd=self.documents,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=120,
            check=False,
        )

    def start(self, *words, output=subprocess.DEVNULL, **variables):
        process = subprocess.Popen(
            self._command(words),
            env=self.environment | variables,
            stdin=output,
            stdout=output,
            stderr=output,
        )
        self._started.append(process)
        return process

    def registry(self, hive):
        """The text of "user" or "system", which Wine writes as it stops."""
        self.restart()
        return (self.prefix / f"{hive}.reg").read_text()

    def double_click(self, file, **variables):
        # Windows merges the user's file types with the machine's, and Wine 8 does not.
        self.run("reg", "copy", r"HKCU\Software\Classes", r"HKLM\Software\Classes", "/s", "/f")
        self.start("start", file, **variables)

    def set_scale(self, percent):
        key, dots = r"HKCU\Control Panel\Desktop", str(96 * percent // 100)
        self.run("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f")
        self.restart()


def windows_titled(pattern):
    search = ["xdotool", "search", "--onlyvisible", "--name", pattern]
    return subprocess.run(search, capture_output=True, text=True, check=False).stdout.split()


class Window:
    def __init__(self, title):
        self.id = wait_for(lambda: windows_titled(title))[0]

    def box(self):
        lines = on_linux("xdotool", "getwindowgeometry", "--shell", self.id).split()
        x, y, width, height = (int(line.split("=")[1]) for line in lines[1:5])
        return x, y, x + width, y + height

    def look(self):
        return ImageGrab.grab(self.box(), xdisplay=os.environ["DISPLAY"])

    def keep_screenshot(self, name):
        """Of the window once it has stopped changing."""
        seen = []

        def is_still():
            seen.append(self.look())
            return len(seen) > 5 and seen[-1] == seen[-6] and not seen[-1].getcolors(8)

        wait_for(is_still)
        (BUILD / "screenshots").mkdir(exist_ok=True)
        seen[-1].save(BUILD / f"screenshots/{name}.png")
        return seen[-1]

    def press(self, *keys):
        on_linux("xdotool", "windowfocus", self.id, "sleep", "0.3", "key", "--delay", "200", *keys)

    def drag(self, start, end):
        left, top, _, _ = self.box()
        middle = [(a + b) // 2 for a, b in zip(start, end, strict=True)]
        for (x, y), then in ((start, "mousedown 1"), (middle, ""), (end, "mouseup 1")):
            place = str(left + x), str(top + y)
            on_linux("xdotool", "mousemove", *place, "sleep", "0.3", *then.split())
