"""run.py's decisions, with the programs that it starts replaced by a list of their commands."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import run


@pytest.fixture
def commands(tmp_path, monkeypatch):
    for name in ("requirements.txt", "requirements-dev.txt"):
        (tmp_path / name).write_text(name)
    started = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(run, "succeeds", lambda *_: True)
    monkeypatch.setattr(run, "hand_over", lambda *arguments: started.append(arguments))
    monkeypatch.setattr(subprocess, "call", lambda command, **_: started.append(command) or 0)
    return started


def installs(commands, *arguments):
    commands.clear()
    run.main(list(arguments))
    return [command[-1].partition("=")[2] for command in commands if "pip" in command]


def test_packages_are_installed_only_when_their_list_is_new(commands, tmp_path):
    assert installs(commands) == ["requirements.txt"]
    assert installs(commands, "solve", "maze") == []
    assert installs(commands, "test") == ["requirements-dev.txt"]
    assert installs(commands, "test") == installs(commands) == []
    (tmp_path / "requirements-dev.txt").write_text("more")
    assert installs(commands) == []
    assert installs(commands, "test") == ["requirements-dev.txt"]
    (tmp_path / "requirements.txt").write_text("other")
    assert installs(commands) == ["requirements.txt"]


def test_arguments_are_passed_on(commands):
    run.main(["check", "maze", "--", "java", "My Main.java"])
    assert commands[-1][-5:] == ("check", "maze", "--", "java", "My Main.java")
    run.main(["test", "-k", "maze"])
    assert commands[-1] == ("-m", "pytest", "-n", "2", "--dist", "worksteal", "-k", "maze")


def test_a_failed_install_is_not_remembered_as_done(commands, monkeypatch):
    with monkeypatch.context() as offline:
        offline.setattr(subprocess, "call", lambda *_, **__: 1)
        with pytest.raises(SystemExit, match="could not be installed"):
            run.main([])
    assert installs(commands) == ["requirements.txt"]


def test_a_missing_venv_module_names_its_package(commands, monkeypatch):
    monkeypatch.setattr(run, "succeeds", lambda *_: False)
    with pytest.raises(SystemExit, match=rf"apt install python3\.{sys.version_info.minor}-venv"):
        run.main([])


def test_an_old_python_is_told_what_it_needs():
    old = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path(sys.argv[1])"
    result = subprocess.run([sys.executable, "-c", old, run.__file__], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("BFS Lab needs Python 3.11 or newer")


def test_the_project_is_found_with_no_pth_file_and_a_students_module_is_not(commands, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "ROOT", Path(run.__file__).parent)
    run.main(["solve", "hide-and-seek"])
    (tmp_path / "random.py").write_text("raise SystemExit('the student\\'s own file')")
    # With -S, Python reads no .pth file.
    environment = os.environ | {"PYTHONPATH": sysconfig.get_path("purelib")}
    result = subprocess.run(
        [sys.executable, "-S", *commands[-1]], input=b"4 7", env=environment, capture_output=True
    )
    assert result.stdout.strip() == b"2", result.stderr


def test_suggested_commands_start_as_the_user_started_this_one(commands, monkeypatch):
    monkeypatch.setattr(run, "ROOT", Path(run.__file__).parent)
    monkeypatch.setattr(sys, "argv", ["lab/run.py"])
    run.main(["check", "maze", "--lang", "en"])
    result = subprocess.run([sys.executable, *commands[-1]], capture_output=True, text=True)
    assert " lab/run.py check maze Main.java" in result.stderr and "bfs-lab" not in result.stderr


@pytest.fixture
def own_venv(tmp_path, monkeypatch):
    """Somebody's environment with no pip, in a project that requires nothing."""
    (tmp_path / "requirements.txt").write_text("")
    folder = tmp_path / ".venv"
    venv.create(folder, symlinks=sys.platform != "win32")
    (folder / "mine.txt").write_text("mine")
    python = folder / run.PYTHON.relative_to(run.VENV)
    names = {"ROOT": tmp_path, "VENV": folder, "PYTHON": python, "STAMP": folder / "stamp"}
    for name, value in (names | {"hand_over": lambda *_: 0}).items():
        monkeypatch.setattr(run, name, value)
    return folder


@pytest.mark.slow
def test_an_environment_with_no_pip_gets_one_and_keeps_its_files(own_venv, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda _: None)
    assert run.main([]) == 0
    assert (own_venv / "mine.txt").read_text() == "mine" and run.STAMP.exists()


def test_uv_fills_an_environment_with_no_pip(own_venv, monkeypatch):
    started = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: started.append(command))
    run.main([])
    assert started == [["uv", "pip", "install", "--python", run.PYTHON, "--requirement=requirements.txt"]]


def test_an_environment_that_does_not_work_is_set_aside_whole(own_venv, monkeypatch, capsys):
    run.PYTHON.unlink()
    (own_venv.parent / ".venv-old-1").mkdir()
    monkeypatch.setattr(run, "install", lambda _: None)
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: 0)
    run.main([])
    assert (own_venv.parent / ".venv-old-2" / "mine.txt").read_text() == "mine"
    assert "renamed to .venv-old-2" in capsys.readouterr().err
