"""The PyInstaller recipe. It freezes the Maskscope that is installed beside PyInstaller."""

import sys
from fnmatch import fnmatch
from importlib import metadata

import uv
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from maskscope.documents.locations import bundled

# These load modules by name, where the analysis cannot follow.
WHOLE = ("maskscope", "maskscope_ui", "datamodel_code_generator", "openvino")
# These read templates, grammars or native libraries from their own folders.
WITH_FILES = (
    "chardet",
    "datamodel_code_generator",
    "openvino",
    "openvino_genai",
    "openvino_tokenizers",
    "rfc3987_syntax",
    "tvm_ffi",
    "xgrammar",
)
# Dependencies ask for these, and Maskscope's use of them never does. Readline is under the GPL.
UNUSED = (
    "black",
    "hypothesis",
    "IPython",
    "isort",
    "matplotlib",
    "mypy",
    "ninja",
    "pandas",
    "pytest",
    "readline",
    "tkinter",
    "triton",
)
# Only the converter uses these. The bundle installs it on demand, with the uv that it carries.
CONVERTER_ONLY = (
    "accelerate",
    "nncf",
    "optimum",
    "peft",
    "safetensors",
    "scipy",
    "sklearn",
    "tokenizers",
    "torch",
    "torchvision",
    "transformers",
)
# Patterns of files that the analysis finds and the bundle is better without.
LEFT_OUT = (
    "openvino/include/*",
    "libcudart.*",
    "libstdc++.*",  # the system's GPU and NPU drivers may need its own, newer one
)


def package_of(entry):
    return entry[0].partition(".")[0]


def wanted(entries):
    return [entry for entry in entries if not any(fnmatch(entry[0], each) for each in LEFT_OUT)]


def metadata_of(modules):
    """Each frozen library's licence, and the version and entry points that others look up."""
    owners = metadata.packages_distributions()
    names = {name for package in set(map(package_of, modules)) for name in owners.get(package, ())}
    files = (file for name in sorted(names) for file in metadata.files(name))
    return [
        (str(file), str(file.locate()), "DATA")
        for file in files
        if file.parts[0].endswith(".dist-info") and file.name != "direct_url.json"
    ]


def program(name, modules, console):
    # Libraries open a model's text files in the default encoding.
    options = [("X utf8", None, "OPTION")]
    icon = str(bundled("assets") / "icon.ico") if sys.platform == "win32" else None
    return EXE(
        PYZ(modules),
        found.scripts,
        options,
        name=name,
        console=console,
        icon=icon,
        exclude_binaries=True,
    )


found = Analysis(
    ["frozen.py"],
    hiddenimports=[module for package in WHOLE for module in collect_submodules(package)],
    binaries=[
        (uv.find_uv_bin(), "."),
        *(file for package in WITH_FILES for file in collect_dynamic_libs(package)),
    ],
    datas=[
        *((bundled(folder), f"maskscope/bundled/{folder}") for folder in ("assets", "presets")),
        *collect_data_files("maskscope.models.converter"),
        *(file for package in WITH_FILES for file in collect_data_files(package)),
    ],
    excludes=[*UNUSED, *CONVERTER_ONLY],
    # The converter's Python imports Maskscope's source, and typeguard rewrites inflect's.
    module_collection_mode=dict.fromkeys(("inflect", "maskscope"), "pyz+py"),
)
COLLECT(
    program("maskscope", found.pure, console=True),
    program("maskscope-window", found.pure, console=False),
    wanted(found.binaries),
    wanted(found.datas),
    metadata_of(found.pure),
    name="maskscope",
)
