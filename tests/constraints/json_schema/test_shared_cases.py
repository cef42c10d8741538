"""Scores the shared case files, which are outside the checkout."""

import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from maskscope.constraints.mask import TextMask
from maskscope.domain.errors import ConstraintError
from tests.support.schemas import findings, read

CASES = Path(__file__).resolve().parents[4] / "shared" / "cases"


@dataclass
class Score:
    schemas: int = 0
    mask_right: int = 0
    guarded: int = 0


def score(name):
    """Also checks every refusal and validator verdict, and that no gap is silent."""
    if not (CASES / name).is_file():
        pytest.skip(f"{name} is not beside the checkout")
    total = Score()
    for case in map(json.loads, (CASES / name).read_bytes().splitlines()):
        if case.get("kind", "json_schema") != "json_schema":
            continue
        if case.get("refuse"):
            with pytest.raises(ConstraintError):
                read(case["source"])
            continue
        constraint = read(case["source"])
        mask, guarded = TextMask(constraint.grammar), bool(findings(constraint))
        assert not any(map(constraint.validate, case["accept"])), case["id"]
        assert all(map(constraint.validate, case["reject"])), case["id"]
        leaks = any(map(mask.accepts, case["reject"]))
        assert guarded or not leaks, case["id"]
        total.schemas += 1
        total.guarded += guarded
        total.mask_right += not leaks and all(map(mask.accepts, case["accept"]))
    return total


def test_the_mask_alone_is_right_on_maskbench():
    total = score("maskbench.jsonl")
    assert total.mask_right >= 0.96 * total.schemas
    assert total.guarded <= total.schemas / 4


def test_the_mask_alone_is_right_on_most_pitfalls():
    total = score("pitfalls.jsonl")
    assert total.mask_right >= 0.8 * total.schemas
