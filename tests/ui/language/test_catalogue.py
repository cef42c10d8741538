"""Checks the committed translations against the code. Update them with packaging/translate.py."""

import ast
import re
import shutil
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication

from maskscope.documents.locations import bundled
from maskscope_ui.language.translation import CATALOGUE, MESSAGES

SOURCE = bundled("assets") / f"{CATALOGUE}.ts"
WINDOW = Path(__file__).parents[3] / "ui"


def entries(path=SOURCE):
    return [
        (context.findtext("name"), entry.findtext("source"), entry.findtext("translation"))
        for context in ElementTree.parse(path).iterfind("context")
        for entry in context.iterfind("message")
    ]


def translated():
    return [entry for entry in entries() if entry[2]]


def fields(text):
    return sorted((name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None)


def code(text):
    return sorted(re.findall("`[^`]*`", text))


def tr_calls():
    """Each with the class that it is in, as PySide will look it up."""
    for path in WINDOW.rglob("*.py"):
        for top in ast.parse(path.read_text(encoding="utf-8")).body:
            for node in ast.walk(top):
                match node:
                    case ast.Call(ast.Name("tr"), [text, *_]):
                        yield path.name, "", text
                    case ast.Call(ast.Attribute(owner, "tr"), [text, *_]):
                        own = ast.unparse(owner) == "self"
                        yield path.name, top.name if own else "no class", text


def test_a_translation_keeps_its_placeholders_and_its_code():
    for _, source, translation in translated():
        assert fields(translation) == fields(source), source
        assert code(translation) == code(source), source


def test_a_menu_item_keeps_its_letter_and_its_shortcut():
    for context, source, translation in translated():
        if context != MESSAGES and (letter := re.search(r"&(\w)", source)):
            assert f"(&{letter[1].upper()})" in translation
            assert translation.partition("\t")[2] == source.partition("\t")[2]


def test_the_compiled_file_says_what_the_catalogue_says(chinese):
    for context, source, translation in translated():
        assert QCoreApplication.translate(context, source) == translation


def test_every_tr_call_has_a_literal_that_is_found_where_it_is_looked_up():
    filed = {(context, source) for context, source, _ in entries()}
    missed = [
        (name, context, ast.unparse(text))
        for name, context, text in tr_calls()
        if not isinstance(text, ast.Constant) or (context, text.value) not in filed
    ]
    assert not missed


def test_every_label_and_message_is_translated(script, tmp_path):
    translate, updated = script("translate"), shutil.copy(SOURCE, tmp_path)
    translate.update(updated)
    assert list(translate.untranslated(updated)) == []
