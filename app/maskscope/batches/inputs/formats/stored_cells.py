"""Finds what calamine does not report about an XLSX or ODS sheet, such as formulas and errors."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from xml.etree import ElementTree
from zipfile import ZipFile

from maskscope.batches.inputs.formats.checks import ZIP_SIGNATURE

Position = tuple[int, int]  # a row and a column, from 0
_WORKBOOK = "xl/workbook.xml"
_ODS_CONTENT = "content.xml"
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_KIND = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_ODS_WORTH_PARSING = re.compile(rb"""rows-spanned=|value-type=["']error""")
_LONG_INTEGER = re.compile(r"-?\d{16,}")
_WORTH_PARSING = re.compile(rb"""[<:]f[\s/>]|t=["']e["']|>-?\d{16}""")
_REFERENCE = re.compile(r"([A-Z]+)\d+")


@dataclass
class StoredCells:
    """`texts` holds errors such as `#N/A`, and integers that a float would round.

    `uncalculated` lists the formulas with no stored result. `zeros` lists those whose stored 0 may
    be a placeholder, although other formulas have real results. `merged` has the top and bottom of
    each cell that is merged downwards, in ODS only.
    """

    texts: dict[Position, str] = field(default_factory=dict)
    uncalculated: list[Position] = field(default_factory=list)
    zeros: list[Position] = field(default_factory=list)
    merged: list[tuple[Position, Position]] = field(default_factory=list)


def stored_cells(data: bytes, sheet: str) -> StoredCells:
    found = StoredCells()
    if not data.startswith(ZIP_SIGNATURE):
        return found
    with ZipFile(io.BytesIO(data)) as archive:
        if _ODS_CONTENT in archive.namelist():
            return _in_ods(archive.read(_ODS_CONTENT), sheet)
        if _WORKBOOK not in archive.namelist():
            return found
        book = ElementTree.fromstring(archive.read(_WORKBOOK))
        xml = archive.read(_sheet_path(archive, book, sheet))
    # A program that cannot calculate stores 0 or nothing, and asks for a calculation on opening.
    is_stale = any(e.get("fullCalcOnLoad") in ("1", "true") for e in book.iterfind("{*}calcPr"))
    has_results = False
    for position, cell in _cells(xml) if _WORTH_PARSING.search(xml) else ():
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "e" or (kind == "n" and _LONG_INTEGER.fullmatch(value)):
            found.texts[position] = value
        if cell.find("{*}f") is None:
            continue
        if not value and kind not in ("str", "inlineStr"):
            found.uncalculated.append(position)
        elif value == "0" and is_stale:
            found.zeros.append(position)
        else:
            has_results = True
    if not has_results:
        found.uncalculated, found.zeros = sorted(found.uncalculated + found.zeros), []
    return found


def _in_ods(xml: bytes, sheet: str) -> StoredCells:
    found = StoredCells()
    for (row, column), cell in _ods_cells(xml, sheet) if _ODS_WORTH_PARSING.search(xml) else ():
        if (height := _ods_count(cell, "rows-spanned")) > 1:
            found.merged.append(((row, column), (row + height - 1, column)))
        if cell.get(_ODS_KIND) == "error":
            found.texts[row, column] = cell.findtext("{*}p", "")
    return found


def _ods_cells(xml: bytes, sheet: str) -> Iterator[tuple[Position, ElementTree.Element]]:
    """The cells that have text. One element stands for a run of equal rows or cells."""
    top, name = 0, None
    for event, row in ElementTree.iterparse(io.BytesIO(xml), ("start", "end")):
        if event == "start" and row.tag == f"{_ODS_TABLE}table":
            name = row.get(f"{_ODS_TABLE}name")
        elif event == "end" and row.tag == f"{_ODS_TABLE}table-row":
            left, height = 0, _ods_count(row, "rows-repeated") if name == sheet else 0
            for cell in row:
                width = _ods_count(cell, "columns-repeated")
                if cell.find("{*}p") is not None:
                    places = product(range(top, top + height), range(left, left + width))
                    yield from ((place, cell) for place in places)
                left += width
            top += height
            row.clear()


def _ods_count(element: ElementTree.Element, name: str) -> int:
    return int(element.get(f"{_ODS_TABLE}number-{name}", 1))


def _sheet_path(archive: ZipFile, book: ElementTree.Element, name: str) -> str:
    sheet = next(each for each in book.iterfind("{*}sheets/{*}sheet") if each.get("name") == name)
    link = next(value for key, value in sheet.items() if key.endswith("}id"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    target = next(each.attrib["Target"] for each in links if each.get("Id") == link)
    return target[1:] if target.startswith("/") else f"xl/{target}"


def _cells(xml: bytes) -> Iterator[tuple[Position, ElementTree.Element]]:
    """A row or cell without a reference follows the previous one."""
    number = 0
    for _, row in ElementTree.iterparse(io.BytesIO(xml)):
        if row.tag.endswith("}row"):
            number, column = int(row.get("r", number + 1)), 0
            for cell in row:
                reference = _REFERENCE.fullmatch(cell.get("r", ""))
                column = _column_number(reference[1]) if reference else column + 1
                yield (number - 1, column - 1), cell
            row.clear()


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))
