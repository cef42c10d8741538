"""Adds metadata to exported requests, and removes it when they are pasted back."""

import json
import re
import zlib
from dataclasses import replace

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.constraints.pasted.strings import scan_string
from maskscope.domain.report import ImportedPrompt

_ORIGIN = re.compile(
    r"# Maskscope wrote this grammar \((?P<check>[0-9a-f]{8})\) from the "
    r"(?P<kind>json_schema|regex|ebnf|choice|xsd|tools|structural_tag) "
)
_SCRIPT = re.compile(r"""\ufeff?\s*(?:"{3}[^\n]*"{3}\s*)?(?:import|from) \w""")
_REQUEST = re.compile(r"^request = \{(?:[^\n]*\}(?=\r?$)|.*?^\})", re.M | re.S)


def with_origin(grammar: str, kind: str, source: str) -> str:
    """Prefixes the grammar with a comment that holds its original constraint."""
    origin = f"{kind} {json.dumps(source)}"
    return f"# Maskscope wrote this grammar ({_checksum(grammar)}) from the {origin}\n{grammar}"


def without_origin(grammar: str) -> str:
    return grammar.partition("\n")[2] if _ORIGIN.match(grammar) else grammar


def origin_of(grammar: Excerpt) -> tuple[str, Excerpt] | None:
    """The kind and source in the origin comment, or None if the grammar has been edited."""
    found = _ORIGIN.match(grammar.text)
    if not found or found["check"] != _checksum(without_origin(grammar.text)):
        return None
    source = scan_string(grammar, found.end())
    return (found["kind"], source.unquoted()) if source else None


def script_request(text: str) -> tuple[int, int] | None:
    """The offsets of `request = {...}` in a Python script like those that Maskscope exports."""
    found = _SCRIPT.match(text) and _REQUEST.search(text)
    return found.span() if found else None


def without_description(imported: ImportedPrompt | None, description: str) -> ImportedPrompt | None:
    """Removes the constraint's description from the end of the prompt, as a run adds it again.

    A last paragraph with the same first line is an older description, and is removed too.
    """
    if imported is None:
        return None
    padded, lead = f"\n\n{imported.prompt}", description.partition("\n")[0]
    last = padded.rpartition("\n\n")[2]
    suffix = (
        last if last.startswith(f"{lead}\n") and not padded.endswith(description) else description
    )
    return replace(imported, prompt=padded.removesuffix(f"\n\n{suffix}")[2:])


def _checksum(grammar: str) -> str:
    return f"{zlib.crc32(grammar.encode(errors='replace')):08x}"
