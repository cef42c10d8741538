"""Classes in a client script, TypedDicts and dataclasses."""

import ast
import json

import pytest

from maskscope.constraints.pydantic_classes.running import derive
from maskscope.constraints.pydantic_classes.selection import Script
from maskscope.constraints.registry import detect_kind, read_constraint
from maskscope.domain.request import ConstraintSpec
from maskscope.domain.source import apply_edits

SCRIPT = """\
import os, re, missing_sdk
from dataclasses import dataclass
from typing import Literal, TypedDict
from missing_framework import Tool

client = missing_sdk.connect(os.environ["NO_SUCH_KEY"])
LONGEST = 8

class Place(TypedDict):
    town: str
    by: Literal["client", "road"]

@dataclass
class Leg:
    to: "Place"
    km: int = 0

class Route(BaseModel):
    name: str = Field(max_length=LONGEST)
    legs: list[Leg]
    driver: str = Field("Who drives the van")
    cost: float = Field("Euros")

    @field_validator("name")
    def lower(cls, reply):
        assert is_lower(reply)
        return reply

    def send(self):
        return client.post(self)

class Search(Tool):
    query: str

class Log(BaseModel):
    line: str

def is_lower(text):
    return re.fullmatch("[a-z]+", text)

reply = client.ask(response_model=Route)
LONGEST = reply.size
"""


def ran(source):
    spec = ConstraintSpec(kind="pydantic", source=source).permitted()
    return read_constraint(spec.replace(derived=derive(spec)))


@pytest.fixture(scope="module")
def route():
    return ran(SCRIPT)


def test_the_class_that_the_client_asks_for_is_read_without_the_client(route):
    schema = json.loads(route.native)
    assert (schema["title"], schema["properties"]["name"]["maxLength"]) == ("Route", 8)
    assert list(schema["$defs"]) == ["Leg", "Place"]
    assert any("Ran only the classes" in note for note in route.notes)
    assert [each.pointer for each in route.confirm('{"name": "A1", "legs": []}')] == ["/name"]


def test_a_description_in_the_place_of_a_default_gets_one_finding_and_a_fix(route):
    found = [each for each in route.findings() if each.keyword == "default"]
    assert [each.span.line for each in found] == [21, 22]
    assert 'Field(description="Euros")' in apply_edits(SCRIPT, found[1].fix.edits)


@pytest.mark.parametrize(
    "source",
    [
        "class Bed(TypedDict):\n    size: int",
        "@dataclass\nclass Bed:\n    size: int",
    ],
)
def test_a_plain_class_can_be_the_root(source):
    assert detect_kind(source) == "pydantic"
    constraint = ran(source)
    assert json.loads(constraint.native)["required"] == ["size"]
    assert constraint.confirm('{"size": 2}') == ()


@pytest.mark.parametrize(
    ("needed", "client"),
    [
        (
            "SIZES = []\nSIZES.append(3)\nclass A(BaseModel):\n    x: Literal[*SIZES]",
            "print(SIZES)",
        ),
        (
            "class A(BaseModel):\n    b: 'list[B]'\nclass B(Enum):\n    X = 1\nA.model_rebuild()",
            "A()",
        ),
        ("from pydantic import BaseModel as Base\nclass A(Base):\n    x: list", "list = ask()"),
        ("A = create_model('A', x=(int, ...))", "for row in rows():\n    print(A(x=row))"),
        ("A = TypedDict('A', {'x': int})", "if __name__ == '__main__':\n    main()"),
        ("class A(BaseModel):\n    x: int", "@dataclass\nclass Deps:\n    db: str = connect()"),
        ("from __future__ import annotations\nclass A(BaseModel):\n    x: N\nN = int", "x = ask()"),
    ],
)
def test_only_what_the_classes_use_is_selected(needed, client):
    selected = Script(ast.parse(f"{needed}\n{client}")).needed()
    assert ast.unparse(selected) == ast.unparse(ast.parse(needed))


def test_a_class_inside_a_function_is_found():
    script = Script(
        ast.parse("def main():\n    c = connect()\n    class A(BaseModel): pass\nmain()")
    )
    assert ast.unparse(script.needed()) == "class A(BaseModel):\n    pass"


def test_a_missing_package_that_the_root_uses_is_still_imported_so_that_it_is_reported():
    source = "from missing_sdk import Money\n\nclass A(BaseModel):\n    x: Money"
    assert ast.unparse(Script(ast.parse(source)).needed()) == source
