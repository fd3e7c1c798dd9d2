"""The project's own tests, built for Windows, with the installed program as the one they run."""

import os
import subprocess

from support import Installed
from wine import BUILD, ROOT


class SuiteTest(Installed):
    def test_they_pass(self):
        fonts_and_page = BUILD / "bin/data"
        fonts_and_page.unlink(missing_ok=True)
        fonts_and_page.symlink_to(self.folder / "data")
        # The first has Qt Test and Qt's plugins, and the second the compiler's libraries.
        libraries = f"Z:{os.environ['PARALLAX_CACHE']}/windows/prefix/bin"
        variables = {
            "PARALLAX_PROGRAM": self.wine.path(self.folder / "parallax-lab.com"),
            "WINEPATH": f"{libraries};{self.wine.path(self.folder)}",
            "WINEQT_FORCE_STDERR_LOGGING": "1",  # Else results go to a debugger.
        }
        outcome = subprocess.run(
            ["ctest", "--preset", "windows"],
            cwd=ROOT,
            env=self.wine.environment | variables,
            check=False,
        )
        self.assertEqual(outcome.returncode, 0)
