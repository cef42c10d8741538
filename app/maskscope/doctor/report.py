"""The result of each check, and the text that a user can paste into a bug report."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CheckStatus = Literal["ok", "warning", "failed"]


@dataclass(frozen=True, slots=True)
class CheckResult:
    """One line of the report. Every status but "ok" comes with a `remedy`."""

    subject: str
    detail: str
    status: CheckStatus = "ok"
    remedy: str = ""


def report_json(results: Iterable[CheckResult]) -> list[dict[str, str]]:
    return [
        {
            "subject": str(result.subject),
            "status": result.status,
            "detail": _without_private_text(result.detail),
            "remedy": _without_private_text(result.remedy),
        }
        for result in results
    ]


def report_text(results: Iterable[CheckResult]) -> str:
    """The report, which is always in English."""
    rows = report_json(results)
    width = max(len(row["subject"]) for row in rows)
    lines = []
    for row in rows:
        lines.append(f"{row['status']:7}  {row['subject']:{width}}  {row['detail']}")
        if row["remedy"]:
            lines.append(f"{'':7}  {'':{width}}  {row['remedy']}")
    return "\n".join(lines) + "\n"


def _without_private_text(text: str) -> str:
    """A quoted error may name the user's home folder, or an address with a password."""
    home = Path.home()
    text = re.sub(r"\w+://\S+@", "", text)
    return text.replace(str(home), "~") if home != home.parent else text
