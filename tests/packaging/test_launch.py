"""The launcher, on a scratch project that builds itself and needs no network."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import uv

from tests.support.wheels import write_wheel

PACKAGING = Path(__file__).parents[2] / "packaging"
PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import pathlib, zipfile

def build_editable(wheel_directory, config_settings=None, metadata_directory=None):
    if pathlib.Path("fail").exists():
        raise SystemExit("The build failed.")
    files = {
        "scratch.pth": str(pathlib.Path("app").resolve()),
        "scratch-1.dist-info/METADATA": "Metadata-Version: 2.1\\nName: scratch\\nVersion: 1\\n"
        "Requires-Dist: grammars\\n",
        "scratch-1.dist-info/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n"
        "Tag: py3-none-any\\n",
        "scratch-1.dist-info/RECORD": "",
    }
    name = "scratch-1-py3-none-any.whl"
    with zipfile.ZipFile(pathlib.Path(wheel_directory, name), "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
    return name
"""
ECHO = "import sys; print({!r}, sys.argv[1:]); sys.exit(7 if 'fail' in sys.argv else 0)"
START_UV = "import subprocess, sys; sys.exit(subprocess.call([{!r}, *sys.argv[1:]]))"
NO_LIBRARIES = """
import types
system = types.SimpleNamespace(missing_visual_cpp=list)
has_screen, provide = lambda: True, lambda: False
"""
INSTALLING = "Installing Maskscope's packages"


class Project:
    def __init__(self, root):
        self.root = root
        shutil.copytree(PACKAGING, root / "packaging")
        needed = "app/maskscope/models/converter"
        shutil.copytree(PACKAGING.parent / needed, root / needed)
        start_uv = START_UV.format(uv.find_uv_bin())
        write_wheel(root / "wheels", "uv", "1", files={"uv.py": start_uv})
        write_wheel(root / "wheels", "grammars", "1", ["torch"])
        self.write("packaging/pins.txt", "uv==1\n")
        self.write("pyproject.toml", PYPROJECT)
        self.write("backend.py", BACKEND)
        self.write("app/maskscope/__main__.py", ECHO.format("maskscope"))
        self.write("app/pytest.py", ECHO.format("pytest"))
        # The real one is tested by itself: a test must not install system packages.
        self.write("packaging/qt_libraries.py", NO_LIBRARIES)

    def write(self, name, text):
        (self.root / name).write_text(text, encoding="utf-8")

    def start(self, *arguments):
        return subprocess.Popen(
            [sys.executable, self.root / "packaging/launch.py", *arguments],
            cwd=self.root.parent,
            env={
                **os.environ,
                "PIP_NO_INDEX": "1",
                "PIP_FIND_LINKS": (self.root / "wheels").as_uri(),
                "PYTHONPATH": "",
                "UV_CACHE_DIR": str(self.root / "cache"),
            },
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def launch(self, *arguments):
        """The exit code, stdout and stderr."""
        process = self.start(*arguments)
        output, messages = process.communicate()
        return process.returncode, output.strip(), messages


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("a project"))


@pytest.fixture
def project(shared_project):
    assert shared_project.launch("run")[0] == 0
    return shared_project


def test_once_installed_it_only_passes_on_arguments_and_the_exit_code(project):
    assert project.launch("run", "a b", "fail") == (7, "maskscope ['run', 'a b', 'fail']", "")


def test_packages_come_from_where_pip_is_told_and_without_torch(project):
    installed = {path.name.partition("-")[0] for path in project.root.glob(".venv/**/*.dist-info")}
    assert "grammars" in installed and "torch" not in installed


def test_the_test_command_installs_its_extras_once_and_runs_pytest(project):
    code, output, messages = project.launch("test", "-k", "x")
    assert (code, output) == (0, "pytest ['-k', 'x']")
    assert INSTALLING in messages
    assert project.launch("test")[2] == project.launch("run")[2] == ""


def test_a_test_with_inputs_is_maskscopes_own_command(project):
    for arguments in (["test", "a", "--inputs", "b"], ["test", "--inputs=b"]):
        assert project.launch(*arguments) == (0, f"maskscope {arguments}", "")


def test_only_the_window_is_held_back_by_missing_libraries(project):
    assert project.launch()[:2] == project.launch("berlin.json")[:2] == (3, "")
    assert project.launch("--help")[0] == project.launch("models")[0] == 0


def test_new_pins_are_installed_once_even_by_two_launches(project):
    project.write("packaging/pins.txt", "other==2\n")
    launches = [project.start("run") for _ in range(2)]
    results = [launch.communicate() for launch in launches]
    assert [output.strip() for output, _ in results] == ["maskscope ['run']"] * 2
    assert sum(INSTALLING in messages for _, messages in results) == 1


def test_a_failed_install_is_explained_and_carried_on(project):
    project.write("pyproject.toml", PYPROJECT + "# changed\n")
    project.write("fail", "")
    code, output, messages = project.launch("run")
    assert (code, output) == (3, "")
    assert "the installer failed" in messages

    (project.root / "fail").unlink()
    next(project.root.glob(".venv/**/scratch-1.dist-info/RECORD")).unlink()
    assert project.launch("run")[:2] == (0, "maskscope ['run']")


def test_an_environment_that_lost_its_python_is_made_anew(project):
    for folder in ("bin", "Scripts"):
        shutil.rmtree(project.root / ".venv" / folder, ignore_errors=True)
    code, _, messages = project.launch("run")
    assert code == 0
    assert "Creating" in messages
