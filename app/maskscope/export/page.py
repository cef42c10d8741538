"""Renders a trace as a self-contained HTML page without scripts."""

from collections.abc import Iterable, Sequence
from html import escape

from maskscope.domain.outcome import Finish
from maskscope.domain.steps import (
    Candidate,
    Mark,
    Origin,
    RemoteChunk,
    Step,
    Token,
    answer_start,
    output_text,
)
from maskscope.domain.trace import Branch, Trace
from maskscope.runs.token_cells import TokenCell, TokenCells, percent, token_count, token_label

SUFFIX = ".html"

_THEME = """
:root { color-scheme: light dark; --page: #eef0f4; --card: #fff; --line: #dde1e8; --ink: #1b2130;
  --muted: #5d677c; --chosen: #d6f2e6; --fixed: #eceef3; --substituted: #ffdfae; --masked: #a84300;
  --allowed: #0b7a56; --accent: #2456d3 }
@media (prefers-color-scheme: dark) { :root { --page: #12151c; --card: #1b1f29; --line: #313747;
  --ink: #e6e9f0; --muted: #9ba5ba; --chosen: #17453a; --fixed: #2a3040; --substituted: #5a3b12;
  --masked: #ffb061; --allowed: #4fd1a1; --accent: #7ea4ff } }
"""
_STYLE = """
section, .detail, .hint { background: var(--card); border: 1px solid var(--line);
  border-radius: 8px; padding: 4px 16px 12px; margin: 12px 0 }
h2, h3 { font-size: 1em } summary { cursor: pointer; font-weight: 600; margin-top: 8px }
pre, code, .token { font-family: ui-monospace, Consolas, monospace }
pre { white-space: pre-wrap; overflow-wrap: anywhere }
small, .hint { color: var(--muted) } s, .masked { color: var(--masked) }
.allowed { color: var(--allowed) }
.note { border-left: 3px solid var(--masked); padding-left: 12px }
.cell { display: inline-block; vertical-align: bottom; margin: 2px 1px; cursor: pointer }
.above { display: block; min-height: 16px; font-size: 11px; padding-right: 4px }
.token { padding: 3px; border-radius: 4px; display: block; white-space: pre }
.legend .token { display: inline }
.chosen { background: var(--chosen) } .plain { background: var(--fixed) }
.fixed { background: var(--fixed); color: var(--muted); font-style: italic }
.substituted { background: var(--substituted); box-shadow: inset 0 -2px var(--masked) }
.thought { border-left: 3px solid var(--line); padding-left: 12px }
.thought .chosen { background: none; box-shadow: inset 0 0 0 1px var(--line); color: var(--muted) }
.detail, .hint { position: fixed; top: 12px; right: 16px; width: 300px; max-height: 88vh;
  overflow: auto; cursor: auto; overflow-wrap: anywhere }
.detail { display: none; z-index: 1 } .cell:focus-within { outline: none }
.cell:focus-within .detail { display: block }
.cell:focus-within .token { outline: 2px solid var(--accent) }
table { width: 100% } td:last-child { text-align: right; white-space: nowrap }
progress { width: 90px; accent-color: currentColor }
"""
_PAGE_STYLE = """
body { margin: 0; padding: 8px 372px 24px 24px; background: var(--page); color: var(--ink);
  font: 14px/1.5 system-ui, sans-serif }
@media (max-width: 760px) { body { padding: 8px 12px 45vh } .hint { display: none }
  .detail { top: auto; bottom: 0; left: 12px; right: 12px; width: auto; max-height: 38vh } }
"""
_NOTEBOOK_STYLE = """
section, .token { color: var(--ink) } section { font: 14px/1.5 system-ui, sans-serif }
section { position: relative } pre { background: none; color: inherit }
.detail { position: absolute; top: 0; right: 0; margin: 0; max-height: 100%;
  box-sizing: border-box }
"""

_LEGEND = (
    '<p class="legend"><span class="token chosen">model\'s choice</span> '
    '<span class="token fixed">fixed by the grammar</span> '
    '<span class="token substituted">top choice masked</span></p>'
)
_SERVER_LEGEND = "<p>Remote servers do not report masks, so only probabilities are shown.</p>"


def trace_page(trace: Trace) -> str:
    started, task = trace.started, trace.request.task
    facts = [started.model.title, started.model.device, f"{trace.created:%Y-%m-%d %H:%M}"]
    if started.seed is not None:
        facts.append(f"seed {started.seed}")
    if trace.request.engine == "native":
        facts.append("replayed from the native engine")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(trace.title)} · Maskscope</title>
<style>{_THEME}{_STYLE}{_PAGE_STYLE}</style></head><body>
<h1>{escape(trace.title)}</h1><p><small>{escape(" · ".join(facts))}</small></p>
<aside class="hint"><p>Click a token, or Tab to it, to see what the model wanted.</p></aside>
{_SERVER_LEGEND if trace.request.engine == "server" else _LEGEND}
{"".join(_branch(trace, branch) for branch in trace.branches)}
{_source("Constraint", task.constraint.source)}
{_source("Prompt as sent", started.prompt)}
</body></html>
"""


def notebook_view(trace: Trace) -> str:
    """The token stream as a fragment for a notebook. Its styles apply to nothing outside it."""
    style = f"{_THEME.replace(':root', '.maskscope')}.maskscope {{{_STYLE}{_NOTEBOOK_STYLE}}}"
    legend = _SERVER_LEGEND if trace.request.engine == "server" else _LEGEND
    body = "".join(_branch(trace, branch) for branch in trace.branches)
    return f'<div class="maskscope"><style>{style}</style>{body}{legend}</div>'


def _source(title: str, text: str) -> str:
    body = f"<summary>{title}</summary>{_preformatted(text)}"
    return f"<section><details open>{body}</details></section>"


def _preformatted(text: str) -> str:
    # Browsers drop one newline after the tag, so the text must not supply it.
    return f"<pre>\n{escape(text)}</pre>"


def _branch(trace: Trace, branch: Branch) -> str:
    steps = trace.tokens(branch)
    grouped = TokenCells()
    grouped.update(steps)
    notes = "".join(f'<p class="note">{note}</p>' for note in _notes(trace, branch))
    first = answer_start(steps)
    thought = "".join(_cell(cell, steps) for cell in grouped.cells if cell.first < first)
    stream = "".join(_cell(cell, steps) for cell in grouped.cells if cell.first >= first)
    if thought:
        stream = f'<h3>Thought</h3><div class="thought">{thought}</div><h3>Answer</h3>{stream}'
    heading = f"<h2>{escape(branch.label)} · {_verdict(branch)}</h2>"
    output = _preformatted(output_text(steps))
    return f"<section>{heading}{notes}<div>{stream}</div>{output}</section>\n"


def _verdict(branch: Branch) -> str:
    if branch.outcome is None:
        return "Failed" if branch.error else "Unfinished"
    if branch.outcome.finish.cut_off:
        return "Cut off"
    if not branch.outcome.valid:
        return "Not validated" if branch.outcome.undecided else "Invalid"
    return "Valid, closed at the token limit" if branch.outcome.finish is Finish.CLOSED else "Valid"


def _notes(trace: Trace, branch: Branch) -> Iterable[str]:
    if branch.error:
        yield _message(branch.error)
    if branch.outcome and branch.outcome.lapse:
        yield _message(branch.outcome.lapse.message)
    for violation in branch.outcome.violations if branch.outcome else ():
        yield f"<code>{escape(violation.pointer)}</code> {_message(violation.message)}"
    for diagnosis in branch.insight.diagnoses if branch.insight else ():
        yield f"<b>{_message(diagnosis.title)}</b><br>{_message(diagnosis.message)}"
    for retry in branch.retries:
        taken = escape(output_text(trace.steps(retry.tip)[retry.keep :]))
        lead = f"Rolled back <code>{taken}</code> at token {retry.keep + 1}. " if taken else ""
        yield lead + _message(retry.reason)


def _message(text: str) -> str:
    parts = escape(text).split("`")
    if len(parts) % 2 == 0:
        return escape(text)
    return "".join(f"<code>{part}</code>" if at % 2 else part for at, part in enumerate(parts))


def _cell(cell: TokenCell, tokens: Sequence[Token]) -> str:
    own = [step for index in cell.steps if isinstance(step := tokens[index], Step)]
    mark, above = _marking(own) if own else ("plain", "")
    detail = "".join(_detail(index, tokens[index]) for index in cell.steps)
    return (
        f'<div class="cell" tabindex="0"><span class="above">{above}</span>'
        f'<span class="token {mark}">{escape(cell.label)}</span>'
        f'<div class="detail">{detail}</div></div>' + ("<br>" if "\n" in cell.text else "")
    )


def _marking(own: Sequence[Step]) -> tuple[str, str]:
    """A cell's CSS class, and the HTML shown above it."""
    masked = [step.wanted for step in own if step.mark is Mark.SUBSTITUTED]
    above = [f"<s>{escape(token_label(wanted))}</s>" for wanted in masked]
    if own[0].origin not in (Origin.SAMPLED, Origin.REPLAYED):
        above.insert(0, own[0].origin)
    if any(step.disputed for step in own):
        above.insert(0, "≠ masks disagree")
    return Mark.SUBSTITUTED if masked else own[0].mark, " ".join(above)


def _detail(index: int, step: Token) -> str:
    if isinstance(step, RemoteChunk):
        return f"<h3>Token {index + 1}</h3>{_reported(step)}"
    listed = step.candidates + (() if step.chosen in step.candidates else (step.chosen,))
    rows = "".join(_candidate(candidate, candidate == step.chosen) for candidate in listed)
    return (
        f"<h3>Token {index + 1} <small>{escape(step.pointer)}</small></h3>"
        f"<p>{escape(percent(step.allowed_mass))} of the probability allowed, "
        f"over {token_count(step.allowed_count)}</p><table>{rows}</table>"
    )


def _reported(chunk: RemoteChunk) -> str:
    if chunk.probability is None:
        return "<p>The server sent no probability.</p>"
    rows = "".join(
        f"<tr><td><code>{escape(token_label(each))}</code></td>{_share(each.probability)}</tr>"
        for each in chunk.alternatives
    )
    return f"<p>{escape(percent(chunk.probability))}, as reported</p><table>{rows}</table>"


def _candidate(candidate: Candidate, chosen: bool) -> str:
    label = f"<code>{escape(token_label(candidate))}</code>"
    style, name = (
        ("allowed", f"✓ {label}") if candidate.allowed else ("masked", f"✕ <s>{label}</s>")
    )
    return (
        f'<tr class="{style}"><td>{name}{" <small>chosen</small>" if chosen else ""}</td>'
        f"{_share(candidate.probability)}</tr>"
    )


def _share(probability: float) -> str:
    bar = f'<progress value="{probability:.4f}"></progress>'
    return f"<td>{bar}</td><td>{escape(percent(probability))}</td>"
