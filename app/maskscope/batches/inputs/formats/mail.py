"""Extracts the main headers and the decoded body of an e-mail. Attachments are only named."""

import codecs
from collections.abc import Iterator
from contextlib import suppress
from email import errors, message_from_bytes, policy
from email.headerregistry import HeaderRegistry
from email.message import Message
from pathlib import Path
from typing import cast

from maskscope.batches.inputs.formats.checks import damaged, encrypted
from maskscope.batches.inputs.formats.web import visible_text
from maskscope.documents.text import DecodedText, decode
from maskscope.domain.errors import DocumentError
from maskscope.domain.messages import msg

_HEADERS = ("From", "To", "Cc", "Date", "Subject")
_TRANSFER_ENCODING = "Content-Transfer-Encoding"
# Headers are decoded but not parsed, so a date or an unusual address stays as it was written.
_POLICY = policy.default.clone(header_factory=HeaderRegistry(use_default_map=False))
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_DAMAGE = (
    errors.CloseBoundaryNotFoundDefect,
    errors.InvalidBase64LengthDefect,
    errors.MultipartInvariantViolationDefect,
)
# Mail programs name these character sets, and write their Windows supersets.
_SUPERSETS = {
    "us-ascii": "",
    "iso-8859-1": "cp1252",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "cp950",
    "shift_jis": "cp932",
    "euc-kr": "cp949",
    "ks_c_5601-1987": "cp949",
    "windows-874": "cp874",
}


def extract(data: bytes, path: Path, encoding: str) -> DecodedText:
    mail = message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=_POLICY)
    if not any(name in mail for name in _HEADERS):
        raise damaged(path)
    reader = _MailReader(path, encoding)
    text = reader.message(mail)
    if reader.attachments:
        names = reader.attachments
        note = msg("The attachments of {name} were not read: {names}.", name=path.name, names=names)
        reader.notes.append(note)
    return DecodedText(text, tuple(reader.notes))


class _MailReader:
    """Collects the notes and the attachments' names while it reads a message's parts."""

    def __init__(self, path: Path, encoding: str) -> None:
        self._path = path
        self._encoding = encoding
        self.notes: list[str] = []
        self.attachments: list[str] = []

    def message(self, mail: Message) -> str:
        headers = (f"{name}: {value}" for name in _HEADERS for value in mail.get_all(name, ()))
        return "\n\n".join(filter(None, ("\n".join(headers), *self._texts(mail))))

    def _texts(self, part: Message) -> Iterator[str]:
        kind = part.get_content_type()
        if kind in _ENCRYPTED and part.get_param("smime-type") != "signed-data":
            raise encrypted(self._path)
        parts = cast("list[Message]", part.get_payload()) if part.is_multipart() else []
        is_attached = part.get_content_disposition() == "attachment"
        if kind == "message/rfc822":
            yield from map(self.message, parts)
        elif kind == "multipart/alternative":  # the plainest version comes first
            versions = ("\n\n".join(filter(None, self._texts(each))) for each in parts)
            yield next(filter(None, versions), "")
        elif kind.startswith("multipart/"):
            for each in parts:
                yield from self._texts(each)
        elif kind in ("text/plain", "text/html") and not is_attached:
            text = self._decoded(part)
            yield visible_text(text, self._path) if kind == "text/html" else text.strip()
        elif is_attached or "Content-ID" not in part:  # the others are pictures in the body
            self.attachments.append(part.get_filename(kind))
        if any(isinstance(defect, _DAMAGE) for defect in part.defects):
            raise damaged(self._path)

    def _decoded(self, part: Message) -> str:
        if _TRANSFER_ENCODING in part:  # Python skips the decoding if a space follows the name
            part.replace_header(_TRANSFER_ENCODING, part[_TRANSFER_ENCODING].strip())
        if part.defects and f"{_TRANSFER_ENCODING}:" in str(part.get_payload()):
            raise damaged(self._path)  # a broken line has ended the headers early
        declared, data = part.get_content_charset(""), cast("bytes", part.get_payload(decode=True))
        if codec := _SUPERSETS.get(declared, declared):
            with suppress(DocumentError):  # such as `unknown-8bit`, or a name that is untrue
                return decode(data, self._path, codec).text
        decoded = decode(data, self._path, self._encoding)
        self.notes += decoded.notes
        return decoded.text
