"""Builds small documents for the readers."""

import io
from email.message import EmailMessage

import docx

# One grey pixel, stretched over the page.
SCAN = "q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI Q"


def page(*lines):
    """The drawing commands for lines of text. A line that is a tuple has several columns."""
    return "\n".join(
        f"BT /F 11 Tf {72 + 170 * column} {770 - 18 * row} Td <{cell.encode('cp1252').hex()}> Tj ET"
        for row, line in enumerate(lines)
        for column, cell in enumerate([line] if isinstance(line, str) else line)
        if cell
    )


def pdf(*pages, field="", trailer=""):
    """`field` is the value of a form field on each page."""
    fonts = "<< /Font << /F 3 0 R >> >>"
    form = f"/AcroForm << /Fields [4 0 R] /DR {fonts} /DA (/F 11 Tf) >>" if field else ""
    kids = " ".join(f"{5 + 2 * i} 0 R" for i in range(len(pages)))
    objects = [
        f"<< /Type /Catalog /Pages 2 0 R {form} >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
        f"<< /Subtype /Widget /FT /Tx /T (f) /V ({field}) /F 4 /Rect [72 600 300 620] >>",
    ]
    for i, content in enumerate(pages):
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources {fonts} "
            f"/Contents {6 + 2 * i} 0 R {'/Annots [4 0 R]' if field else ''} >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    text, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    ending = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R {trailer} >>\nstartxref\n"
    return f"{text}{table}{ending}{len(text)}\n%%EOF\n".encode("ascii")


def word(*blocks, change=None):
    """A block is a paragraph's text, or a table's rows. `change` may edit the document."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, str):
            document.add_paragraph(block)
            continue
        table = document.add_table(0, len(block[0]), "Table Grid")
        for texts in block:
            for cell, text in zip(table.add_row().cells, texts, strict=True):
                cell.text = text
    if change:
        change(document)
    document.save(data := io.BytesIO())
    return data.getvalue()


def mail(body, headers=None, **options):
    message = EmailMessage()
    for name, value in (headers or {"Subject": "Order"}).items():
        message[name] = value
    message.set_content(body, **options)
    return message
