"""Installed from a wheel or from a git URL, and run from another folder, `bfs-lab` serves every page."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from scripts.file_server import file_server
from tests.browser.desk import Desk, need_runtime
from tests.browser.server import ROOT, Server
from tests.browser.site import Site, below, publish
from tests.needs import lacking

DRAWN = """(title) => document.title.startsWith(title)
  && document.querySelector("[data-test-script-state=notRunning]")"""


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, so that changes which are not committed yet are tested too."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        lacking("needs git and a clone")
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    git = (
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.invalid",
        "-c",
        "commit.gpgsign=false",
    )
    for command in (("init",), ("add", "."), ("commit", "-m", "Snapshot")):
        run(*git, *command, cwd=folder)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_every_page(source, repository, tmp_path, new_lab, new_page, monkeypatch):
    need_runtime()
    monkeypatch.delenv("PYTHONPATH")  # or pip would find the clone
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, cwd=repository)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{repository.as_uri()}"
    # Only the project is installed. Its dependencies and build tools are those of the tests: no network.
    target = tmp_path / "installed"
    flags = ("--no-deps", "--no-index", "--no-build-isolation", "--target", target)
    run(sys.executable, "-m", "pip", "install", *flags, package, cwd=tmp_path)
    command = shutil.which("bfs-lab", path=os.pathsep.join(str(target / name) for name in ("bin", "Scripts")))

    with Server([command], cwd=tmp_path, env={"PYTHONPATH": str(target)}) as server:
        assert Path(psutil.Process(server.process.pid).cwd()).is_relative_to(target.resolve())
        lab = new_lab(server.url).open("hide-and-seek", input="0 100000").sees(answer=22)  # by a worker
        assert lab.page.get_by_test_id("stAppDeployButton").count() == 0  # the settings came along
        links = lab.page.get_by_test_id("stTopNavLink").filter(visible=True)
        assert links.count() >= 4
        for link in links.all():
            title = link.inner_text().strip()
            link.click()
            lab.page.wait_for_function(DRAWN, arg=title)
            assert lab.page.get_by_test_id("stException").count() == 0, title
        lab.go("maze").sees(answer=16)
        lab.go("shark").sees(text=re.compile("can eat"), board=re.compile("^6/"))
        if source == "wheel":
            desk = Desk(lab).open("baekjoon-2178")
            desk.start_from("Mistake: Takes from the back")
            assert desk.check() == "wrong-answer"
            lab.sees(answers=lambda answers: len(answers) == 2)
        assert "Traceback" not in server.output
    if source == "wheel":
        publish(tmp_path, [command], cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(target)})
        with file_server(tmp_path) as root:
            site = Site(new_page(service_workers="block"), below(root))
            site.open("maze", input="..\n..").sees(answer=2).drag((0, 1), (1, 0))
            site.sees(board=lambda rows: "W" in rows).settle().go("lessons")
            expect(site.page.get_by_test_id("stop")).to_contain_text("Count the layers.")
