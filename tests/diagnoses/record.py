"""Records the runs that the tests of the diagnoses read.

python -m tests.diagnoses.record [NAME]...
"""

import asyncio
import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from maskscope.documents.locations import home
from maskscope.documents.presets import PRESETS, locate_preset
from maskscope.documents.traces import SUFFIX, TRACES
from maskscope.domain.events import Failed
from maskscope.domain.request import ConstraintSpec, ModelChoice, OutputPrefix, Request, Task
from maskscope.runs.recording import Recording
from maskscope.runs.runner import Runner
from tests.support.models import converted

FOLDER = Path(__file__).with_name("recorded")
KEPT_CANDIDATES = 3

TEXT = {"type": "string"}
WHOLE = {"type": "integer"}
MARTA = "Extract as JSON: Marta Keller, 41, moved to Berlin last spring."
COPY_NULL = 'Copy this JSON exactly: {"name": "Marta", "age": null}'
COPY_CALL = 'Copy this JSON exactly: {"name": "get_weather", "arguments": {"city": "Berlin"}}'
IVO = "Return this record as JSON: name: Ivo, age: 52, town: Split"
CAPITAL = "What is the capital of Germany? Answer with one word."
PERSON_XSD = """<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:element name="person"><xs:complexType><xs:sequence>
    <xs:element name="name" type="xs:string"/>
    <xs:element name="city" type="City"/>
  </xs:sequence></xs:complexType></xs:element>
  <xs:simpleType name="City"><xs:restriction base="xs:string">
    <xs:enumeration value="Dublin"/>
    <xs:enumeration value="Munich"/>
  </xs:restriction></xs:simpleType>
</xs:schema>"""


def record_of(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def task(constraint, prompt, kind="json_schema", layout="indented", **settings):
    source = constraint if isinstance(constraint, str) else json.dumps(constraint, indent=2)
    spec = ConstraintSpec(kind=kind, source=source, layout=layout)
    return Task(constraint=spec, prompt=prompt, **{"describe": False} | settings)


TASKS = {
    "berlin": PRESETS.load(locate_preset("berlin")).task,
    "fitting": task(
        record_of(name=TEXT | {"maxLength": 30}, age=WHOLE, city={"enum": ["Berlin", "Munich"]}),
        MARTA,
    ),
    "compact": task(record_of(name=TEXT, age=WHOLE), MARTA, layout="compact", describe=True),
    "compact_fitting": task(record_of(age=WHOLE), 'Copy this JSON: {"age":41}', layout="compact"),
    "asked_to_repeat": task(
        record_of(words={"type": "array", "items": TEXT}),
        f"Copy this JSON exactly: {json.dumps({'words': ['ha'] * 9 + ['end']})}",
        layout="free",
    ),
    "nullable": task(record_of(name=TEXT, age={"type": ["integer", "null"]}), COPY_NULL),
    "fenced": task(
        record_of(name=TEXT, age=WHOLE),
        'Repeat this code block:\n```json\n{"name": "Marta", "age": 41}\n```',
    ),
    "ended_early": task(
        record_of(name=TEXT, age=WHOLE), MARTA, system="Start your reply with ```json"
    ),
    "limits": task(record_of(name=TEXT | {"maxLength": 5}, age=WHOLE | {"maximum": 20}), MARTA),
    "fraction": task(record_of(item=TEXT, price=WHOLE), "Extract as JSON: the lamp costs 19.99."),
    "short_list": task(
        {"type": "array", "items": WHOLE, "maxItems": 3},
        "List the numbers from 1 to 6 as a JSON array.",
    ),
    "null": task(record_of(name=TEXT, age=WHOLE), COPY_NULL),
    "misnamed": task(record_of(name=TEXT, years=WHOLE), MARTA),
    "talk": task(record_of(answer=WHOLE), "A farmer has 17 sheep and buys 26. Explain how many."),
    "loop": task(
        {"type": "array", "items": TEXT},
        'Write a JSON array that holds the word "ha" 500 times: ["ha", "ha", "ha", "ha",',
        layout="free",
        max_tokens=40,
    ),
    "regex_choice": task("(Dublin|Dubai|Munich)", CAPITAL, "regex"),
    "regex_short": task(
        r"\d{2}", "In which year did World War II end? Give only the year.", "regex"
    ),
    "regex_fitting": task("[A-Z][a-z]+", CAPITAL, "regex"),
    "grammar_choice": task('root ::= city\ncity ::= "Dublin" | "Munich"', CAPITAL, "ebnf"),
    "xsd_enum": task(
        PERSON_XSD,
        "Copy this XML exactly: <person><nick>Marta</nick><city>Berlin</city></person>",
        "xsd",
        layout="compact",
    ),
    "tool_enum": task(
        [{"name": "get_weather", "parameters": record_of(city={"enum": ["Dublin", "Munich"]})}],
        COPY_CALL,
        "tools",
    ),
    "tool_name": task(
        [{"name": "fetch_weather", "parameters": record_of(city=TEXT)}], COPY_CALL, "tools"
    ),
    "leading_zero": task(record_of(agent=WHOLE), 'Copy this JSON: {"agent": 007}'),
    "thousands": task(
        record_of(amount={"type": "number"}, currency=TEXT),
        "Copy the amount exactly as written, and the currency: The repair costs 27,305.50 USD.",
    ),
    "thousands_skipped": task(record_of(people=WHOLE), "Extract as JSON: 522,250 people."),
    "decimal_comma": task(
        record_of(price={"type": "number"}, item=TEXT),
        "Copy the price exactly as written: The lamp costs 19,99 EUR.",
    ),
    "inner_quote": task(record_of(title=TEXT), 'Copy the title exactly: The "Big" Sleep'),
    "latex": task(record_of(formula=TEXT), r"Copy the formula exactly: y = \beta + 1"),
    "unknown_escape": task(
        record_of(formula=TEXT), r"Copy the formula exactly: y = \alpha + 1", max_tokens=24
    ),
    "last_string": task(
        record_of(name=TEXT, job=TEXT),
        "Extract as JSON: Ivo is a pilot, aged 52, who lives in Split.",
        max_tokens=24,
    ),
    "lost_key": task(record_of(age=WHOLE, name=TEXT) | {"required": ["name"]}, IVO),
    "lost_key_between": task(
        record_of(age=WHOLE, name=TEXT, town=TEXT) | {"required": ["name", "town"]}, IVO
    ),
    "log_level": task(
        r"(INFO|WARN) \d{4}-\d{2}-\d{2} [a-z ]{3,30}",
        "Repeat exactly: ERROR 2025-03-04 disk full",
        "regex",
    ),
    "room": task(
        'root ::= "Turn on the " room " light"\nroom ::= "kitchen" | "bedroom"',
        "Repeat exactly: Turn on the garage light",
        "ebnf",
    ),
}
# The typed start of an output, for a task in which the model must copy and not rephrase.
STARTS = {
    "thousands": '{\n  "amount": 27,',
    "thousands_skipped": '{\n  "people": 522',
    "decimal_comma": '{\n  "price": 19',
    "inner_quote": '{\n  "title": "The',
    "latex": '{\n  "formula": "y =',
    "unknown_escape": '{\n  "formula": "y =',
}


def model_of(name):
    """The larger model avoids some of the faults, so the smaller one records those."""
    is_small = name in ("thousands", "decimal_comma", "last_string")
    return f"HuggingFaceTB/SmolLM2-{135 if is_small else 360}M-Instruct"


def slimmed(trace, model):
    """The trace without unlikely candidates or local paths."""
    nodes = tuple(
        replace(node, step=replace(node.step, candidates=node.step.candidates[:KEPT_CANDIDATES]))
        for node in trace.nodes
    )
    request = trace.request.model_copy(update={"model": ModelChoice(name=model)})
    started = replace(trace.started, model=replace(trace.started.model, title=model))
    return replace(trace, nodes=nodes, request=request, started=started)


async def record(names):
    with closing(Runner(home())) as runner:
        for name in names:
            start = OutputPrefix(typed=STARTS.get(name, ""))
            choice = ModelChoice(name=str(converted(model_of(name))), device="CPU")
            request = Request(task=TASKS[name], model=choice, start=start)
            run = runner.start(Recording(request, name))
            async for event in run:
                if isinstance(event, Failed):
                    raise event.error
            TRACES.save(FOLDER / f"{name}{SUFFIX}", slimmed(run.recording.trace(), model_of(name)))
            click.echo(f"{name}: {run.recording.branch.outcome.text!r}")


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(TASKS)))
def main(names):
    asyncio.run(record(names or TASKS))


if __name__ == "__main__":
    main()
