import ast
import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError
from maskscope.domain.messages import Message, msg, sentences, translated
from maskscope.domain.source import Source

ROOT = Path(__file__).parents[2]
CATALOGUE = {
    "Use {names:or}, not {count:,} {thing}.": "不要 {count:,} 个{thing}，请用 {names:or}。",
    "tokens": "词元",
    "Try again.": "请重试。",
    "Line {line}, column {column}: {text}": "第 {line} 行第 {column} 列：{text}",
    "{a}, {b}": "{a}、{b}",
    "{a} or {b}": "{a} 或 {b}",
    "{a} {b}": "{a}{b}",
}
# For each class that shows text to the user: the positions and names of those arguments.
MESSAGE_ARGUMENTS = {
    "Notice": (0, "message"),
    "Progress": (0, "message"),
    "Rewound": (1, "reason"),
    "Finding": (2, "message"),
    "Violation": (0, "message"),
    "Explanation": (1, "message"),
    "Fix": (0, "label"),
    "Diagnosis": (1, 2, "title", "message"),
    "EnforcementFailure": (1, "message"),
    "Caveat": (2, "message"),
}
# The window never shows what these write.
ENGLISH_ONLY = ("api", "cli", "serve")


def example():
    names = ["a", "tokens", "{c}"]
    return msg(
        "Use {names:or}, not {count:,} {thing}.", names=names, count=1200, thing=msg("tokens")
    )


def test_a_message_is_its_english_text():
    assert example() == "Use a, tokens or {c}, not 1,200 tokens."
    assert json.dumps(example()) == '"Use a, tokens or {c}, not 1,200 tokens."'


def test_only_arguments_that_are_messages_are_translated_also_after_pickling():
    message = pickle.loads(pickle.dumps(example()))
    assert translated(message, CATALOGUE.get) == "不要 1,200 个词元，请用 a、tokens 或 {c}。"
    assert translated("Try again.", CATALOGUE.get) == "Try again."


def test_an_error_keeps_its_place_its_message_and_its_hint_translatable():
    error = InputError("From a library.", msg("Try again."), Source("x").span(0))
    assert str(error) == "Line 1, column 1: From a library. Try again."
    assert translated(str(error), CATALOGUE.get) == "第 1 行第 1 列：From a library.请重试。"


@pytest.mark.parametrize("template", ["{a.__class__}", "Use {names:or}, not {count:,} {thing}."])
def test_a_stored_template_that_is_unknown_or_has_wrong_arguments_stays_english(template):
    assert translated(Message("Text.", template, {"a": "x"}), CATALOGUE.get) == "Text."


def test_a_reopened_trace_can_still_be_translated(tmp_path):
    trace = TRACES.load(ROOT / "tests/documents/versions/1.trace.json")
    error = sentences(example(), msg("Try again."))
    trace = replace(trace, branches=(replace(trace.branches[0], error=error),))
    TRACES.save(tmp_path / "t.json", trace)
    reopened = TRACES.load(tmp_path / "t.json")
    assert reopened == trace
    assert translated(reopened.branches[0].error, CATALOGUE.get) == translated(error, CATALOGUE.get)


def is_untranslatable(node):
    match node:
        case ast.JoinedStr() | ast.BinOp(op=ast.Add()):
            return True
        case ast.Constant(str(text)):
            return bool(text)
        case ast.Call(ast.Attribute(ast.Constant(), "format" | "join")):
            return True
        case ast.IfExp(_, first, second):
            return is_untranslatable(first) or is_untranslatable(second)
        case ast.BoolOp(_, values):
            return any(map(is_untranslatable, values))
    return False


def untranslatable_texts(tree, errors):
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name("msg"), [template]):
                if not isinstance(template, ast.Constant):
                    yield template
            case ast.Call(ast.Name(name), positional, keywords):
                given = dict(enumerate(positional)) | {each.arg: each.value for each in keywords}
                places = (0, 1, "hint") if name in errors else MESSAGE_ARGUMENTS.get(name, ())
                yield from filter(is_untranslatable, map(given.get, places))
            case ast.Assign([ast.Name("message" | "hint")], value) if is_untranslatable(value):
                yield value


def test_every_message_is_made_by_msg_from_a_literal():
    package = ROOT / "app" / "maskscope"
    trees = {
        path.relative_to(package): ast.parse(path.read_text(encoding="utf-8"))
        for path in package.rglob("*.py")
    }
    classes = [node for tree in trees.values() for node in tree.body if type(node) is ast.ClassDef]
    errors = {"MaskscopeError"}
    for _ in range(4):  # subclasses of subclasses
        errors |= {each.name for each in classes if errors & set(map(ast.unparse, each.bases))}
    found = [
        f"{path}:{node.lineno}"
        for path, tree in trees.items()
        if path.parts[0] not in ENGLISH_ONLY and path.name != "messages.py"
        for node in untranslatable_texts(tree, errors)
    ]
    assert not found, "\n".join(found)
