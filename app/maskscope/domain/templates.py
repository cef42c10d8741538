"""`{{column}}` placeholders in prompts."""

import re
import unicodedata
from collections.abc import Mapping

from maskscope.domain.request import QuotableText, Task

# A name has no quotes, so that an example such as `{{"a": 1}}` stays text.
_PLACEHOLDER = re.compile(r'\{\{(?=[^\S\n]*[^{}"\s])([^{}"\n]+)\}\}')


def fold(name: str) -> str:
    """Normalises a column name for comparison, ignoring letter case, spaces, `_` and `-`."""
    return re.sub(r"[\s_\-\u200b\ufeff]+", "", unicodedata.normalize("NFKC", name).casefold())


def placeholders(task: Task) -> list[str]:
    names = _PLACEHOLDER.findall(f"{task.prompt}\n{task.system}")
    return list(dict.fromkeys(name.strip() for name in names))


def filled(task: Task, values: Mapping[str, str]) -> Task:
    """Fills the placeholders in a single pass, so that braces inside a value stay text.

    The values that are used become the input for `x-quote`.
    """
    by_name = {fold(name): value for name, value in values.items()}

    def fill(text: str) -> str:
        return _PLACEHOLDER.sub(lambda match: by_name[fold(match[1])], text)

    columns = {fold(name): name for name in values}
    used = dict.fromkeys(map(fold, placeholders(task)))
    cells = [QuotableText(column=columns[name], text=by_name[name]) for name in used]
    task = task.replace(prompt=fill(task.prompt), system=fill(task.system))
    return task.with_quotable(cells) if cells else task


def with_known_input(task: Task, text: str | None = None) -> Task:
    """Sets the input for `x-quote`: `text`, or else the task's prompt if that is complete."""
    if text is not None:
        return task.with_constraint(quotable=(QuotableText(text=text),))
    return task.with_input() if task.prompt and not placeholders(task) else task
