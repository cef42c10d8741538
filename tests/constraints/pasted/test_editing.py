import json

import pytest

from maskscope.constraints.pasted import editing
from maskscope.constraints.pasted.parse import parse_document
from maskscope.constraints.pasted.tidy import tidy
from maskscope.domain.source import apply_edits


def edited(text, change, *arguments):
    return apply_edits(text, change(parse_document(text), *arguments))


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ('{"enum": ["a"]}', "é", '{"enum": ["a", "é"]}'),
        ('{"enum": []}', None, '{"enum": [null]}'),
        ('{"enum": [\r\n  "a" // one\r\n]}', "b", '{"enum": [\r\n  "a", // one\r\n  "b"\r\n]}'),
        ("{'enum': [\n  'a',\n]}", "it's", "{'enum': [\n  'a',\n  'it\\'s',\n]}"),
        ('s = {"enum": ["a"]}', None, 's = {"enum": ["a", None]}'),
        ("const s = {enum: ['a']}", None, "const s = {enum: ['a', null]}"),
        ("enum: [a]", "no", 'enum: [a, "no"]'),
        ("enum:\n  - a  # one\ntitle: T", "b", "enum:\n  - a  # one\n  - b\ntitle: T"),
        (r'"{\"enum\": [\"a\"]}"', "b", r'"{\"enum\": [\"a\", \"b\"]}"'),
        (
            """curl x -d '{"format": {"enum": ["a"]}}'""",
            "it's",
            """curl x -d '{"format": {"enum": ["a", "it'\\''s"]}}'""",
        ),
    ],
)
def test_an_item_is_added_in_the_style_of_its_neighbours(before, value, after):
    assert edited(before, editing.append_item, ("enum",), value) == after
    assert parse_document(after).value["enum"][-1] == value


STYLES = [
    '{"anyOf": [{"title": "T", "type": "string"}]}',
    json.dumps({"anyOf": [{"title": "T", "type": "string"}]}, indent=4),
    "{anyOf: [{title: 'T', type: 'string',}]}",
    "anyOf:\n  - title: T\n    type: string\n",
    "anyOf:\r\n- title: >-\r\n    T\r\n  type: string\r\n",
]
PLACE = ("anyOf", 0)


@pytest.mark.parametrize("text", STYLES)
@pytest.mark.parametrize(
    ("change", "arguments", "members"),
    [
        (editing.set_member, (PLACE, "title", "U"), {"title": "U", "type": "string"}),
        (editing.set_member, (PLACE, "id", [1]), {"title": "T", "type": "string", "id": [1]}),
        (editing.prepend_member, (PLACE, "id", {}), {"id": {}, "title": "T", "type": "string"}),
        (editing.remove_member, (PLACE, "title"), {"type": "string"}),
        (editing.remove_member, (PLACE, "type"), {"title": "T"}),
        (editing.move_member, (PLACE, "type", "title"), {"type": "string", "title": "T"}),
        (editing.rename_key, ((*PLACE, "title"), "id"), {"id": "T", "type": "string"}),
    ],
)
def test_members_are_changed_in_any_style(text, change, arguments, members):
    document = parse_document(edited(text, change, *arguments))
    assert list(document.value["anyOf"][0].items()) == list(members.items())
    assert document.dialect == parse_document(text).dialect


def test_tidy_keeps_order_spelling_and_comments():
    text = """Mine:
```json
{"z":{"maximum":1.50e3,"enum":["a"]}, // after z
/* above a */
"a":{"properties":{"b":{}},"items":{"type":"null"}},
// last
}
```"""
    assert (
        tidy(text)
        == """Mine:
```json
{
  "z": { "maximum": 1.50e3, "enum": ["a"] }, // after z
  /* above a */
  "a": {
    "properties": { "b": {} },
    "items": { "type": "null" }
  }
  // last
}
```"""
    )


@pytest.mark.parametrize(
    "text",
    [
        *STYLES,
        "s = {'required': ('a',), 'title': ('x' 'y'), 'const': None}  # why",
        json.dumps(json.dumps({"type": "string"})),
        """curl x -d '{"format": {"title": "it'\\''s"}}'""",
        '{"a" /* odd */ : // odder\n [1 /* x */, 2], "b": [ // none\n]}',
    ],
)
def test_tidy_keeps_the_meaning_and_is_stable(text):
    once = tidy(text)
    assert parse_document(once).value == parse_document(text).value
    assert tidy(once) == once
