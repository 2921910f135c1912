"""The browser for tests, benchmarks and screenshots. `python -m scripts.browser` finds or installs one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from playwright.sync_api import Browser, BrowserContext, Error, Playwright, sync_playwright

_COMMANDS = (
    "chromium-headless-shell",  # has no windows to build, so a tab costs less
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"),
)
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_APPS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
# Every other host fails at once, in pages and in the browser's own background work.
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1, EXCLUDE ::1"
# Chromium builds its address bar's popups for each new window, which takes seconds of processor time.
_POPUPS = "WebUIOmniboxPopup,WebUIOmniboxAimPopup"
# Our list of features to turn off replaces Playwright's, so it repeats those that driving a page relies on.
_HINDRANCES = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,SuppressFullscreenFromUnfocusedView"
)
_TRUE_WIDTHS = "--font-render-hinting=none"  # else the headless shell rounds each letter to whole pixels
_SWITCHES = (_LOOPBACK_ONLY, _TRUE_WIDTHS, "--disable-quic", f"--disable-features={_POPUPS},{_HINDRANCES}")

T = TypeVar("T")


class NoBrowser(Exception):
    """No browser could be started. The message says what was tried."""


@contextmanager
def open_browser() -> Iterator[Browser]:
    """A headless browser that reaches loopback only. Raises NoBrowser."""
    with sync_playwright() as playwright, _started(playwright, playwright.chromium.launch) as browser:
        yield browser


@contextmanager
def open_profile(**options: Any) -> Iterator[BrowserContext]:
    """The same with a new profile on disk. Unlike a private window, it caches compiled scripts."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with _started(playwright, launch, user_data_dir=folder, **options) as profile:
            yield profile


def _started(playwright: Playwright, launch: Callable[..., T], **options: Any) -> T:
    """The first that really starts: Ubuntu's chromium-browser, for one, may be only a placeholder."""
    failures = []
    for path in _candidates(playwright):
        try:
            return launch(executable_path=path, args=_SWITCHES, **options)
        except Error as error:
            failures.append(f"{path} did not start: {error.message.splitlines()[0]}")
    advice = "Install Chromium, Chrome or Edge, or set BFS_LAB_BROWSER to the path of one."
    raise NoBrowser("\n".join([*(failures or ["No browser was found."]), advice]))


def _candidates(playwright: Playwright) -> list[str]:
    if named := os.environ.get("BFS_LAB_BROWSER"):
        return [shutil.which(named) or named]
    folders = [os.environ[name] for name in _WINDOWS_FOLDERS if name in os.environ]
    places = [
        *_COMMANDS,
        *(f"/Applications/{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS),
        *(str(Path(folder, app)) for app in _WINDOWS_APPS for folder in folders),
        playwright.chromium.executable_path,
    ]
    return [path for place in places if (path := shutil.which(place))]


def _report() -> bool:
    try:
        with open_browser() as browser:
            print(f"Found a browser, version {browser.version}.")
    except NoBrowser as error:
        print(error, file=sys.stderr)
        return False
    return True


def main() -> int:
    if _report():
        return 0
    if os.environ.get("BFS_LAB_BROWSER"):
        return 1
    print("Downloading Playwright's Chromium.", flush=True)
    subprocess.call([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"])
    if _report():
        return 0
    if sys.platform == "linux":
        print(f"For missing libraries: sudo {sys.executable} -m playwright install-deps chromium")
    return 1


if __name__ == "__main__":
    sys.exit(main())
