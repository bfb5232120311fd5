"""Find a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import shutil
import subprocess
import sys

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def system_chromium():
    """The headless shell comes first: it takes half the CPU of a whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def install():
    if shutil.which("apt-get"):
        steps = (["update", "-qq"], ["install", "-y", "-qq", "chromium-headless-shell"])
        # It fails at once for anyone but root, who then gets Playwright's own build.
        if all(
            subprocess.run(["apt-get", *step], capture_output=True).returncode == 0
            for step in steps
        ):
            return
    subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)


if __name__ == "__main__" and not system_chromium():
    install()
