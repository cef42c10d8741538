"""The PyInstaller recipe. It freezes the Maskscope that is installed beside PyInstaller."""

import sys
from fnmatch import fnmatch
from importlib import metadata

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from maskscope.documents.locations import bundled

# These load modules by name, where the analysis cannot follow.
WHOLE = (
    "maskscope",
    "maskscope_ui",
    "datamodel_code_generator",
    "nncf",
    "openvino",
    "optimum.exporters",
    "optimum.intel",
    "transformers.models",
)
# These read templates, grammars or native libraries from their own folders.
WITH_FILES = (
    "chardet",
    "datamodel_code_generator",
    "nncf",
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
    "sklearn",
    "tkinter",
    "torchvision",
    "triton",
)
# Patterns of files that the analysis finds and the bundle is better without.
LEFT_OUT = (
    "openvino/include/*",
    "torch/include/*",
    "torch/test/*",
    "torch/bin/protoc*",
    "torch/bin/*[Tt]est*",
    "libcudart.*",
    "libstdc++.*",  # the system's GPU and NPU drivers may need its own, newer one
)
# The window's program leaves these to the workers, which run in the other program.
WORKERS_ONLY = ("nncf", "optimum", "scipy", "sympy", "torch", "transformers")


def refuse_cuda():
    if any(need.startswith(("nvidia", "cuda")) for need in metadata.requires("torch")):
        sys.exit("This torch would add gigabytes of CUDA. Install its CPU build: docs/install.md.")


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


refuse_cuda()
found = Analysis(
    ["frozen.py"],
    hiddenimports=[module for package in WHOLE for module in collect_submodules(package)],
    binaries=[file for package in WITH_FILES for file in collect_dynamic_libs(package)],
    datas=[
        *((bundled(folder), f"maskscope/bundled/{folder}") for folder in ("assets", "presets")),
        *(file for package in WITH_FILES for file in collect_data_files(package)),
    ],
    excludes=list(UNUSED),
    # The exporter traces a model through the source of these, and typeguard rewrites inflect's.
    module_collection_mode=dict.fromkeys(("inflect", "nncf", "openvino", "optimum"), "pyz+py"),
)
light = [module for module in found.pure if package_of(module) not in WORKERS_ONLY]
COLLECT(
    program("maskscope", found.pure, console=True),
    program("maskscope-window", light, console=False),
    wanted(found.binaries),
    wanted(found.datas),
    metadata_of(found.pure),
    name="maskscope",
)
