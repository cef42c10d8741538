"""Extracts the text of a PDF, including the values in its form fields."""

import unicodedata
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium

from maskscope.batches.inputs.formats.checks import encrypted
from maskscope.documents.text import DecodedText
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg

_ENCRYPTION_ERRORS = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)
_STAMP_CHARACTERS = 60  # a scanner may add a line of real text, such as its name
_SCAN_AREA = 0.5  # the share of a page that pictures cover in a scan
_UNMAPPED_SHARE = 0.2
_LINE_END_HYPHENS = str.maketrans("\x02\ufffe", "--")  # PDFium's marks for them
_OCR_HINT = msg("Convert it to text with an OCR program.")


def extract(data: bytes, path: Path, encoding: str) -> DecodedText:
    try:
        document = pdfium.PdfDocument(data)
    except pdfium.PdfiumError as error:
        if error.err_code in _ENCRYPTION_ERRORS:
            raise encrypted(path) from error
        raise
    with closing(document):
        document.init_forms()
        pages = [_page_text(document, index) for index in range(len(document))]
    missing = [number for number, page in enumerate(pages, 1) if page is None]
    text = "\n\n".join(filter(None, pages))
    if missing and not text:
        message = msg("{path} is scanned, or its text is stored only as shapes.", path=path)
        raise DocumentError(message, _OCR_HINT)
    note = msg(
        "These pages of {name} are scanned or have no readable text, and were left out: {pages}.",
        name=path.name,
        pages=missing,
    )
    return DecodedText(text, (note,) if missing else ())


def _page_text(document: pdfium.PdfDocument, index: int) -> str | None:
    """The page's text, or None if it shows something that cannot be read as text."""
    if document.formenv:
        with closing(document[index]) as page:
            pdfium.raw.FPDFPage_Flatten(page, pdfium.raw.FLAT_NORMALDISPLAY)  # for the next load
    with closing(document[index]) as page:
        text: str = page.get_textpage().get_text_range().translate(_LINE_END_HYPHENS).strip()
        if not text:
            return None if any(True for _ in page.get_objects()) else ""
        if len(text) < _STAMP_CHARACTERS and _picture_share(page) > _SCAN_AREA:
            return None
    # A font without a character map gives control codes or private-use characters.
    readable = "".join(
        each for each in text if each.isspace() or unicodedata.category(each) not in ("Cc", "Co")
    )
    return readable if len(readable) >= (1 - _UNMAPPED_SHARE) * len(text) else None


def _picture_share(page: pdfium.PdfPage) -> float:
    boxes = (each.get_bounds() for each in page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE]))
    area = sum((right - left) * (top - bottom) for left, bottom, right, top in boxes)
    return float(area / (page.get_width() * page.get_height()))
