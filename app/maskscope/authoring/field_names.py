"""Reads a typed or pasted list of field names, and guesses each field's type from its name."""

import json
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import regex

from maskscope.authoring.fields import FieldSpec, FieldType

_SEPARATORS = ",;|\t\r\n，；、､｜،؛·•\u3000"
_ASIDE = r"[(（][^()（）]*[)）]"
_ENTRY = re.compile(rf"(?:{_ASIDE}|[^{_SEPARATORS}])+")
_BULLET = re.compile(r"^[ \t]*(?:[-*+–•]\s+|\d+[.)]\s+|\d+[、）])", re.M)
_DESCRIBED = re.compile(rf"([^{_SEPARATORS}:：]+?)(?:\s*[:：]| [-–—] )\s*(.*)")
_LAST_PAIR = re.compile(r"(?:^| )(?:and|und|et|y|и|&) ")
_QUOTES = "\"'`“”‘’「」«»[] .。"
# No name has the punctuation of a regex, a grammar or JSON.
_NAME = regex.compile(r"[\p{L}\p{N}#_][\p{L}\p{M}\p{N}\u200c _.'’/#%&°º-]{0,59}[?？]?")
_UNSPACED = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}ー]")
_WORD = regex.compile(r"\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+(?!\p{Ll})|#")
_CHOICE = re.compile(r'\s*("(?:[^"\\]|\\.)*")\s*(?=[,，、\n\t]|$)|([^,，、\n\t]+)')
_MOST_WORDS = 6

_OF = frozenset({"of", "per", "in", "de", "del", "du", "da", "do", "di", "der", "des"})
_QUESTION = re.compile(r"(?:is|has|have|was|can|should|needs|ist|hat) |是否|有无")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A word that starts with `-` is also matched at the end of a compound word.
_IDENTIFIERS = _words(
    "# id no nr number code ref -nummer numéro número номер -号 -号码 -番号 -번호"
)
_TYPE_WORDS = {
    FieldType.DATE: _words(
        """date deadline birthday dob due -datum fecha дата تاريخ तारीख
        -日期 -生日 -日付 -期日 -年月日 -날짜 -일자"""
    ),
    FieldType.DATE_TIME: _words("timestamp datetime -时间戳"),
    FieldType.INTEGER: _words(
        """age count qty quantity year years -anzahl -menge alter -jahr âge quantité année cantidad
        edad año количество возраст год الكمية العمر
        -数量 -數量 -年龄 -年齢 -年份 -人数 -件数 -수량 -나이"""
    ),
    FieldType.NUMBER: _words(
        """amount balance cost discount fee height percent percentage price rate rating salary score
        subtotal sum tax total vat weight -betrag -preis -summe -gewicht montant prix importe precio
        importo prezzo preço valor сумма цена итого المبلغ السعر الإجمالي राशि -金额 -金額 -价 -价格
        -價格 -価格 -単価 -总额 -总计 -合计 -合計 -税额 -费用 -重量 -금액 -가격 -합계"""
    ),
    FieldType.BOOLEAN: _words("approved cancelled paid signed urgent"),
}
_LISTS = _words(
    """attendees authors ingredients items keywords lines list names participants products skills
    tags topics positionen -liste -列表 -清单 -明细 -关键词 -一覧"""
)
# The model has to put these in its own words.
_UNQUOTED = _words(
    """answer category explanation intent label language priority reason reasoning sentiment summary
    topic topics translation -kategorie zusammenfassung résumé resumen -摘要 -总结 -原因 -理由 -类别
    -分类 -情感 -要約"""
)


def fields_named(text: str) -> tuple[FieldSpec, ...]:
    """The fields that a list of names asks for. Empty if `text` is not such a list.

    A name may be followed by a colon and a description. Brackets after it hold a description, its
    choices, or the fields of its items.
    """
    lines = [line for line in _BULLET.sub("", text.lstrip("\ufeff")).splitlines() if line.strip()]
    specs: list[FieldSpec | None] = []
    for line in lines:
        described = _DESCRIBED.fullmatch(line.strip())
        # One line such as `Fields: a, b` has a heading, and not a description.
        if described and len(lines) == 1 and len(_entries(described[2])) > 1:
            specs += map(_field, _entries(described[2]))
        elif described:
            spec = _field(described[1])
            specs.append(spec and replace(spec, description=described[2]))
        else:
            specs += map(_field, _entries(line, is_whole_list=len(lines) == 1))
    named = {spec.name: spec for spec in specs if spec}
    return tuple(named.values()) if all(specs) else ()


def is_quoted_by_default(name: str) -> bool:
    return not _matches(_head(name), _UNQUOTED)


def is_identifier(name: str) -> bool:
    """Whether a name such as `order number` means a label, even if that has only digits."""
    return _matches(_head(name), _IDENTIFIERS) and not _phrase(name).startswith("number of ")


def choices_text(choices: Sequence[Any]) -> str:
    """Choices on one line. One that would not be read back as it is gets quotes."""
    earlier = [choice for choice in choices if not isinstance(choice, str)][:1]

    def written(choice: Any) -> str:
        is_bare = isinstance(choice, str) and not choice.startswith('"')
        if is_bare and parse_choices(choice, earlier) == (choice,):
            return str(choice)
        return json.dumps(choice, ensure_ascii=False)

    return ", ".join(map(written, choices))


def parse_choices(text: str, earlier: Sequence[Any]) -> tuple[Any, ...]:
    """The choices in a line. They are text, unless an `earlier` choice was not."""
    has_other_types = not all(isinstance(choice, str) for choice in earlier)
    found = []
    for quoted, bare in _CHOICE.findall(text):
        if choice := quoted or bare.strip():
            try:
                found.append(json.loads(choice) if quoted or has_other_types else choice)
            except ValueError:
                found.append(choice)
    return tuple({json.dumps(choice): choice for choice in found}.values())


def _entries(line: str, is_whole_list: bool = True) -> list[str]:
    entries = [entry.strip() for entry in _ENTRY.findall(line) if entry.strip(_QUOTES)]
    if not entries or re.search(_ASIDE, entries[-1]):
        return entries
    if len(entries) > 1:
        return [*entries[:-1], *filter(None, _LAST_PAIR.split(entries[-1], maxsplit=1))]
    parts = re.split(r" / |\s{2,}", entries[0])
    if len(parts) > 1 or not is_whole_list:
        return parts
    # A space separates names only where it cannot be part of one.
    words = entries[0].split()
    return words if "_" in line or all(map(_UNSPACED.match, words)) else entries


def _field(entry: str) -> FieldSpec | None:
    aside = re.search(rf"{_ASIDE}\W*$", entry)
    label = entry[: aside.start()] if aside else entry
    label = unicodedata.normalize("NFC", " ".join(label.split())).strip(_QUOTES)
    if not _NAME.fullmatch(label) or len(label.split()) > _MOST_WORDS or label.isdigit():
        return None
    spec = _guessed(label)
    inside = re.split("[)）]", aside[0][1:])[0].strip() if aside else ""
    parts = [part.strip() for part in re.split(f"[{_SEPARATORS}/]", inside) if part.strip()]
    if len(parts) < 2 or spec.type is not FieldType.TEXT:
        return replace(spec, description=inside)
    if spec.is_list and (children := fields_named(inside)):
        return replace(spec, type=FieldType.GROUP, quoted=False, children=children)
    return replace(spec, type=FieldType.CHOICE, quoted=False, choices=tuple(dict.fromkeys(parts)))


def _guessed(label: str) -> FieldSpec:
    name = "_".join(label.rstrip("?？").split())
    name = name.lower() if " " in label or name.istitle() else name
    phrase, head = _phrase(label), _head(label)
    if label.endswith(("?", "？")) or _QUESTION.match(phrase):
        return FieldSpec(name, FieldType.BOOLEAN)
    if phrase.startswith(("number of ", "no of ")):
        return FieldSpec(name, FieldType.INTEGER)
    if head in ("due", "paid") and " " in phrase:  # as in `amount due`
        head = phrase.split()[-2]
    for kind, words in _TYPE_WORDS.items():
        if _matches(head, words):
            return FieldSpec(name, kind)
    if not is_identifier(label) and (first := phrase.partition(" ")[0]):
        for kind in (FieldType.DATE, FieldType.NUMBER):  # as in `date received` and `сумма заказа`
            if first in _TYPE_WORDS[kind] - {"due", "tax", "vat", "cost", "discount", "rate"}:
                return FieldSpec(name, kind)
    return FieldSpec(name, is_list=_matches(head, _LISTS), quoted=is_quoted_by_default(label))


def _phrase(name: str) -> str:
    return " ".join(_WORD.findall(name)).lower()


def _head(name: str) -> str:
    """The word that says what a name is: `date` in both `due date` and `date of birth`."""
    words = _phrase(name).split() or [""]
    end = next((at for at, word in enumerate(words) if at and word in _OF), len(words))
    return words[end - 1]


def _matches(word: str, words: frozenset[str]) -> bool:
    return word in words or any(f"-{word[at:]}" in words for at in range(len(word)))
