"""Completion and keyword help for the editor, while it holds a JSON Schema.

The modules that do the work are imported on first use, so that a launch does not wait for them.
"""

from collections.abc import Sequence

from maskscope.domain.errors import ConstraintError
from maskscope.domain.source import Suggestion
from maskscope_ui.state.checker import Checker
from maskscope_ui.widgets.labels import code_html, rich


class SchemaAssistant:
    def __init__(self, checker: Checker) -> None:
        self._checker = checker

    def suggest(self, text: str, caret: int) -> Sequence[Suggestion]:
        from maskscope.authoring.completion import suggestions

        return suggestions(text, caret) if self._applies else ()

    def explain(self, text: str, offset: int) -> str:
        """Rich text about the keyword at `offset`, or "" if there is none."""
        from maskscope.authoring.keyword_help import keyword_help
        from maskscope.authoring.schema_text import SchemaText

        if not self._applies or not text.strip():
            return ""
        report = None if self._checker.pending else self._checker.report
        try:
            document = SchemaText(text).document
        except ConstraintError:
            return ""
        found = keyword_help(document, offset, report.findings if report else None)
        if found is None:
            return ""
        heading = f"<b>{code_html(found.keyword)}</b><br>{rich(found.summary)}"
        return f"<p>{heading}</p><p>{rich(found.enforcement)}</p>"

    @property
    def _applies(self) -> bool:
        return self._checker.kind.name == "json_schema"
