"""Finding a Chromium for the tests and the benchmark. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

# The headless shell comes first: it opens a profile with no window to draw, in a fraction of the time.
SHELL = "chromium-headless-shell"
NAMES = (SHELL, "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
# No name resolves, so that nothing in a page can reach another host.
ONLY_LOOPBACK = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


def find() -> str | None:
    """The one that POKERRULES_CHROMIUM names, else one on PATH, else None for Playwright's own."""
    return os.environ.get("POKERRULES_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(), args=[*ONLY_LOOPBACK, *flags])


def install() -> None:
    if find():
        return
    if shutil.which("apt-get") and os.geteuid() == 0:
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"])
        for package in (SHELL, "chromium"):  # an older Debian has only the second
            subprocess.run(["apt-get", "install", "-qq", "--no-install-recommends", package], env=quietly)
            if find():
                return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "--only-shell", "chromium"]).returncode:
        sys.exit("Could not install Chromium. Install it or Chrome yourself, and name it in POKERRULES_CHROMIUM.")


if __name__ == "__main__":
    install()
