"""Updates the Chinese catalogue from the code, compiles it, and lists missing translations.

Run it with the Python of `.venv`. Translate in `pyside6-linguist assets/maskscope_zh_CN.ts` or in
any editor, and run it again. The exit code is 1 while anything is untranslated.
"""

import ast
import json
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from environment import ROOT

from maskscope.domain.messages import SEPARATORS
from maskscope_ui.language.translation import CATALOGUE, MESSAGES

SOURCE = ROOT / "assets" / f"{CATALOGUE}.ts"


def templates() -> Iterator[str]:
    """Yields each `msg` template, the list separators and the bundled presets' titles."""
    yield from SEPARATORS.values()
    for path in sorted((ROOT / "presets").glob("*.json")):
        yield json.loads(path.read_text(encoding="utf-8"))["title"]
    for path in sorted([*(ROOT / "app").rglob("*.py"), *(ROOT / "ui").rglob("*.py")]):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("msg"), [ast.Constant(str(template))]):
                    yield template
                case ast.Call(ast.Name("partial"), [ast.Name("msg"), ast.Constant(str(template))]):
                    yield template


def update(catalogue: Path) -> None:
    """Runs lupdate. The templates are passed as a generated module, so they are merged too."""
    with tempfile.TemporaryDirectory() as folder:
        module = Path(folder, "messages.py")
        module.write_text("".join(map(_marked, dict.fromkeys(templates()))), encoding="utf-8")
        _run_tool(
            "lupdate",
            *("-extensions", "py", ROOT / "ui", module),
            *("-locations", "none", "-no-obsolete", "-disable-heuristic", "similartext"),
            *("-source-language", "en", "-target-language", "zh_CN", "-ts", catalogue),
        )


def release(catalogue: Path, compiled: Path) -> None:
    _run_tool("lrelease", "-nounfinished", catalogue, "-qm", compiled)


def untranslated(catalogue: Path) -> Iterator[tuple[str, str]]:
    """Yields the context and the source text of each untranslated entry."""
    for context in ElementTree.parse(catalogue).iterfind("context"):
        for entry in context.iterfind("message/translation[@type='unfinished']/.."):
            yield context.findtext("name", ""), entry.findtext("source", "")


def _marked(template: str) -> str:
    return f'QT_TRANSLATE_NOOP("{MESSAGES}", {json.dumps(template, ensure_ascii=False)})\n'


def _run_tool(name: str, *arguments: str | Path) -> None:
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def main() -> int:
    update(SOURCE)
    release(SOURCE, SOURCE.with_suffix(".qm"))
    missing = list(untranslated(SOURCE))
    for context, text in missing:
        print(f"{context}: {text!a}")
    print(f"{len(missing)} untranslated.")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
