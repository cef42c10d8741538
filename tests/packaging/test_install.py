"""The project as pip installs it, beside the dependencies that the tests already have."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder

ROOT = Path(__file__).parents[2]
SOURCES = ("app", "ui", "assets", "presets")
TOP_FILES = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")
LOOK_AT_THE_WINDOW = """
import json
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication
import maskscope_ui
from maskscope.cli.window import main
from maskscope_ui.shell.window import MainWindow

def look(window, **_):
    print(json.dumps({
        "code": maskscope_ui.__file__,
        "fonts": QFontDatabase.applicationFontFamilies(0),
        "icon": not window.windowIcon().pixmap(32).isNull(),
        "constraint": window.constraint.editor.text(),
        "desktop file": QApplication.desktopFileName(),
    }))
    window.closed.emit()

MainWindow.warm_up = look
main()
"""


def output(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def pip(*arguments):
    offline = ("--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir")
    output(sys.executable, "-m", "pip", *arguments, *offline)


def install(source, folder):
    pip("install", "--no-compile", "--target", folder, source)
    return folder


def run_installed(site, *command):
    return output(*command, cwd=site.parent, env={**os.environ, "PYTHONPATH": str(site)})


def contents(site):
    files = (
        file for package in ("maskscope", "maskscope_ui") for file in (site / package).rglob("*")
    )
    kept = (file for file in files if file.is_file() and file.suffix != ".pyc")
    return {file.relative_to(site): file.read_bytes() for file in kept}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    copy = tmp_path_factory.mktemp("project")
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in TOP_FILES:
        shutil.copy(ROOT / file, copy)
    return copy


@pytest.fixture(scope="module")
def from_wheel(project, tmp_path_factory):
    """The wheel is built from the sdist, which is so shown to be whole."""
    folder = tmp_path_factory.mktemp("wheel")
    (sdist,) = SdistBuilder(str(project)).build(directory=str(folder))
    pip("wheel", "--wheel-dir", folder, sdist)
    return install(next(folder.glob("*.whl")), folder / "安装 here")


def test_a_git_url_installs_the_same_files_as_a_wheel(project, from_wheel, tmp_path):
    if not shutil.which("git"):
        pytest.skip("git is not installed.")
    git = ("git", "-C", project, "-c", "user.name=Test", "-c", "user.email=test@example.com")
    for step in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "Test"]):
        output(*git, *step)
    assert contents(install(f"git+{project.as_uri()}", tmp_path)) == contents(from_wheel)


def test_it_carries_every_preset_and_asset_and_the_licences(project, from_wheel):
    for folder in ("presets", "assets"):
        carried = from_wheel / "maskscope/bundled" / folder
        assert {*os.listdir(carried)} == {*os.listdir(project / folder)}  # noqa: PTH208
    licences = {file.name for file in from_wheel.glob("*.dist-info/licenses/**/*")}
    assert {"LICENSE", "FONT-LICENSE.txt"} <= licences


def test_it_carries_what_installs_the_converter(from_wheel):
    carried = {file.name for file in (from_wheel / "maskscope/models/converter").glob("*.txt")}
    assert carried == {"pins.txt", "requirements.txt"}


def test_the_installed_command_runs_a_bundled_preset(from_wheel, smol_model):
    program = shutil.which("maskscope", path=from_wheel / "bin")
    printed = run_installed(from_wheel, program, "run", "berlin", "--model", smol_model)
    assert json.loads(printed)["city"] in ("Dublin", "Dubai", "Munich")


def test_the_installed_window_has_its_fonts_icon_and_first_preset(from_wheel):
    assert shutil.which("maskscope-window", path=from_wheel / "bin")
    seen = json.loads(run_installed(from_wheel, sys.executable, "-c", LOOK_AT_THE_WINDOW))
    assert Path(seen["code"]).is_relative_to(from_wheel)
    assert "Inter" in seen["fonts"] and seen["icon"] and "Dublin" in seen["constraint"]
    assert (ROOT / "packaging" / f"{seen['desktop file']}.desktop").exists()
