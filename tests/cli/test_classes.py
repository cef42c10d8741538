import json

import pytest

from maskscope.constraints.pydantic_classes.running import derive
from maskscope.documents.presets import PRESETS, Preset
from maskscope.domain.report import STORED_SCHEMA_NOTE
from maskscope.domain.request import ConstraintSpec, Task
from tests.support.classes import UNLUCKY, leaving_a_mark
from tests.support.command import maskscope


def test_only_a_named_py_file_is_run(tmp_path):
    mark = tmp_path / "ran"
    for name, code in (("a.txt", 2), ("a.py", 0)):
        (tmp_path / name).write_text(leaving_a_mark(mark), encoding="utf-8")
        options = ("--root", "Person", "--prefix", '{"name": "A"', "--token", ",")
        done = maskscope("explain", "--constraint", tmp_path / name, *options)
        assert (done.returncode, mark.exists()) == (code, code == 0)
    assert done.stdout.startswith("Masked.")


def test_a_preset_is_never_run_whatever_its_name_and_check_says_so(tmp_path):
    mark, path = tmp_path / "ran", tmp_path / "preset.py"
    spec = ConstraintSpec(kind="pydantic", source=leaving_a_mark(mark)).permitted()
    spec = spec.model_copy(update={"derived": derive(spec)})
    PRESETS.save(path, Preset(task=Task(constraint=spec), test_strings=(UNLUCKY,)))
    mark.unlink()
    result = json.loads(maskscope("check", path, "--json").stdout)
    assert (result["notes"], result["test_strings"][0]["valid"]) == ([STORED_SCHEMA_NOTE], True)
    assert not mark.exists()
    result = json.loads(maskscope("check", path, "--json", "--allow-code").stdout)
    assert (result["notes"], result["test_strings"][0]["valid"]) == ([], False)


REJECTING = """
class Answer(BaseModel):
    n: Literal[1]

    @field_validator("n")
    @classmethod
    def never(cls, n):
        raise ValueError("{}")
"""


@pytest.mark.parametrize("flag", [False, True])
def test_allowed_validators_run_in_every_variant(tiny_qwen, tmp_path, flag):
    """Naming a `.py` file allows that text in any preset. The flag allows every preset."""
    for name in ("same", "other"):
        spec = ConstraintSpec(kind="pydantic", source=REJECTING.format(name)).permitted()
        task = Task(constraint=spec.replace(derived=derive(spec)), prompt=name, describe=False)
        PRESETS.save(tmp_path / f"{name}.preset.json", Preset(task=task))
    (tmp_path / "a.py").write_text(REJECTING.format("same"), encoding="utf-8")
    same, other, out = (tmp_path / n for n in ("same.preset.json", "other.preset.json", "o.jsonl"))
    given = (same, "--allow-code") if flag else ("--constraint", tmp_path / "a.py")
    options = ("--prompt", "Go.", "--no-describe", "--model", tiny_qwen, "--out", out)
    maskscope("batch", *given, *options, f"--variant=preset={same}", f"--variant=preset={other}")
    rows = [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]
    assert [row["valid"] for row in rows] == [False, False, not flag]
    assert all("`Answer` rejects" in row["errors"][0] for row in rows if not row["valid"])
