"""Tiny wheels, for tests that run a real installer without a network."""

import zipfile


def write_wheel(folder, name, version, requires=(), files=None):
    """Without `files`, it has one module, whose `VERSION` is `version`."""
    info = f"{name.replace('-', '_')}-{version}"
    metadata = [f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}"]
    metadata += [f"Requires-Dist: {requirement}" for requirement in requires]
    files = {
        **(files or {f"{name.replace('-', '_')}.py": f"VERSION = {version!r}"}),
        f"{info}.dist-info/METADATA": "\n".join(metadata) + "\n",
        f"{info}.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = f"{info}.dist-info/RECORD"
    files[record] = "".join(f"{path},,\n" for path in (*files, record))
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(folder / f"{info}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
