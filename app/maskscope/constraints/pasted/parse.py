"""Extracts a constraint from pasted text."""

import re
from dataclasses import dataclass, replace

from maskscope.constraints.pasted.document import DataSyntax, Document, Path
from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.exported import origin_of, script_request
from maskscope.constraints.pasted.literal import read_literal, starts_like_literal
from maskscope.constraints.pasted.openapi import schema_in_openapi
from maskscope.constraints.pasted.payloads import Payload, find_payload, name_of
from maskscope.constraints.pasted.scripts import literal_in_script
from maskscope.constraints.pasted.sniffing import (
    has_schema_key,
    is_bare,
    is_yaml,
    not_data,
    other_language,
    starts_like_data,
)
from maskscope.constraints.pasted.strings import scan_string
from maskscope.constraints.pasted.type_names import with_standard_types
from maskscope.constraints.pasted.unwrapping import without_byte_order_mark
from maskscope.constraints.pasted.vocabulary import ASSERTIONS
from maskscope.constraints.pasted.wrapping import curl_body, fenced_code, is_curl
from maskscope.constraints.pasted.yaml_text import read_yaml
from maskscope.domain.errors import ConstraintError
from maskscope.domain.limits import MAX_CONSTRAINT_BYTES
from maskscope.domain.messages import msg
from maskscope.domain.report import ImportedPrompt

_EMBEDDING_KEY = re.compile("regex|choice|grammar")


@dataclass(frozen=True, slots=True)
class EmbeddedSource:
    """A regex, a choice or a grammar that came inside an API request."""

    kind: str
    excerpt: Excerpt
    notes: tuple[str, ...]
    imported: ImportedPrompt | None


def parse_document(text: str) -> Document:
    """Parses the JSON Schema in `text`, extracting it from an API request if necessary."""
    document = read_data(text)
    return with_standard_types(schema_in_openapi(document) or _out_of_request(document))


def parse_referenced(text: str) -> Document:
    """Parses a file that a `$ref` points into. An OpenAPI document is kept whole."""
    return with_standard_types(_out_of_request(read_data(text)))


def _out_of_request(document: Document) -> Document:
    payload = find_payload(document)
    if payload is None:
        return _refuse_list(document)
    origin = (document, payload.path)
    document = extract_payload(document, payload)
    if payload.kind == "json_schema":
        return replace(_out_of_strings(document), taken_from=origin)
    message = msg(
        "This request holds a constraint of the kind `{kind}`, not a JSON Schema.",
        kind=payload.kind,
    )
    raise ConstraintError(message, span=document.span())


def find_embedded(text: str) -> EmbeddedSource | None:
    """The regex, choice or grammar in `text`, if `text` is a request that holds one."""
    if not _EMBEDDING_KEY.search(text):
        return None
    try:
        document = read_data(text)
        payload = find_payload(document)
    except ConstraintError:  # A bare regex or grammar, or an error that is reported later.
        return None
    if payload is None or payload.kind == "json_schema":
        return None
    if payload.kind == "choice":  # Choices are edited in place, so keep the whole text.
        return EmbeddedSource("choice", Excerpt.whole(text), (), payload.imported)
    inner = extract_payload(document, payload)
    content = string_content(inner)
    if origin := origin_of(content):
        note = msg("Restored the original constraint from the grammar's first line.")
        return EmbeddedSource(*origin, (*inner.notes, note), inner.imported)
    return EmbeddedSource(payload.kind, content, inner.notes, inner.imported)


def read_data(text: str) -> Document:
    """Parses the data in `text`, removing any code fence, curl command or quotes around it."""
    check_size(text)
    excerpt, notes = without_byte_order_mark(text)
    if request := script_request(excerpt.text):
        excerpt = excerpt.part(*request)
    if not is_bare(excerpt.text) and (fenced := fenced_code(excerpt)):
        excerpt = fenced[0]
        notes.append(msg("Took the code out of its fence."))
    if is_curl(excerpt.text):
        excerpt = curl_body(excerpt)
        notes.append(msg("Took the body of the curl command."))
    try:
        document = _read_bare(excerpt)
    except ConstraintError:
        if (literal := None if other_language(excerpt) else literal_in_script(excerpt)) is None:
            raise
        document = read_literal(literal)
        notes.append(msg("Took the constraint out of the script. Nothing was run."))
    return _out_of_strings(replace(document, notes=(*notes, *document.notes)))


def read_part(document: Document, path: Path) -> Document:
    """The schema at `path`, parsed if it is JSON in a string, without the document's notes."""
    part = replace(_out_of_strings(document.at(path)), notes=(), imported=None, taken_from=None)
    return with_standard_types(part)


def looks_like_data(text: str) -> bool:
    """Whether `text` is meant as JSON, YAML or a literal, even if it is malformed."""
    if starts_like_data(text):
        return True
    if is_yaml(text):  # One line, such as `name: [a-z]+`, is more often a regex.
        return "\n" in text.strip() or text.partition(":")[0].strip() in ASSERTIONS
    if other_language(Excerpt.whole(text)):
        return True
    try:
        value = read_data(text).value
    except ConstraintError:
        # A regex for JSON text has to escape its braces.
        return has_schema_key(text) and "\\{" not in text
    # `[1]` is a plausible regex, but a character class is unlikely to contain `", "`.
    is_list_of_texts = isinstance(value, list) and len(value) > 1 and isinstance(value[0], str)
    return is_list_of_texts or isinstance(value, dict | bool)


def check_size(text: str) -> None:
    if len(text.encode(errors="replace")) > MAX_CONSTRAINT_BYTES:
        message = msg(
            "The constraint is larger than the limit of {n:g} MB.", n=MAX_CONSTRAINT_BYTES / 1e6
        )
        raise ConstraintError(message)


def _read_bare(excerpt: Excerpt) -> Document:
    text = excerpt.text
    if is_yaml(text):
        return read_yaml(excerpt)
    if not starts_like_literal(text):
        raise other_language(excerpt) or not_data(excerpt)
    try:
        return read_literal(excerpt)
    except ConstraintError as error:
        if other := other_language(excerpt):
            raise other from error
        # Text with quotes is malformed JSON, which YAML might silently misread.
        if re.search("[\"'“”‘’]", text) or not re.match(r"\s*\{\s*[\w$]+: ", text):
            raise
        try:
            return read_yaml(excerpt)
        except ConstraintError:
            raise error from None


def _refuse_list(document: Document) -> Document:
    if not isinstance(document.value, list):
        return document
    hint = msg('For a choice of values, choose the kind `choice`, or write `{{"enum": [...]}}`.')
    if any(isinstance(item, dict) for item in document.value):
        hint = msg("If it is an example, paste one item: a schema can be inferred from that.")
    raise document.excerpt.error(document.root.start, msg("This is a list, not a schema."), hint)


def extract_payload(document: Document, payload: Payload) -> Document:
    note = msg("Took the constraint from `{path}`.", path=name_of(payload.path))
    return replace(document.at(payload.path).noting(note), imported=payload.imported)


def _out_of_strings(document: Document) -> Document:
    """Parses JSON that is nested in a string, as it often is in logs and requests."""
    while isinstance(document.value, str) and document.value.lstrip().startswith("{"):
        inner = read_literal(string_content(document))
        notes = (*document.notes, msg("Read the JSON inside the string."), *inner.notes)
        document = replace(inner, notes=tuple(dict.fromkeys(notes)), imported=document.imported)
    return document


def string_content(document: Document) -> Excerpt:
    excerpt, node = document.excerpt, document.root
    if document.dialect is not DataSyntax.YAML:
        quoted = scan_string(excerpt, node.start)
        if quoted and quoted.end == node.end:
            return quoted.unquoted()
    # For folded and joined strings, map each character to its next occurrence in the source.
    places, place = [], node.start
    for character in node.value:
        found = excerpt.text.find(character, place, node.end)
        places.append(max(found, place))
        place = max(found + 1, place)
    return excerpt.decoded(node.value, [*places, place], None)
