"""Writes a test's report as JUnit XML, which CI services display."""

import re
from xml.etree import ElementTree

from maskscope.api.scores import ScoreReport

_NOT_IN_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def junit_xml(report: ScoreReport) -> str:
    """Only the case of the overall score can fail, so the file agrees with the exit code.

    Each field is a case too, whose output has its score and its mistakes.
    """
    totals = {
        "tests": str(1 + len(report.fields)),
        "failures": str(int(not report.passed)),
        "errors": "0",
        "time": str(report.seconds),
    }
    name = report.title or "maskscope"
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name=name, skipped="0")
    properties = ElementTree.SubElement(suite, "properties")
    for key in ("f1", "low", "high", "precision", "recall", "rows", "min_score"):
        if (value := getattr(report, key)) is not None:
            ElementTree.SubElement(properties, "property", name=key, value=str(value))

    def add_case(title: str, lines: list[str], failures: list[str]) -> None:
        case = ElementTree.SubElement(suite, "testcase", classname=name, name=title)
        if failures:
            failure = ElementTree.SubElement(case, "failure", message=" ".join(failures))
            failure.text = "\n".join(map(str, report.mistakes))
        ElementTree.SubElement(case, "system-out").text = "\n".join(lines)

    summary = [f"F1 {report.f1:.2f} ({report.low:.2f} to {report.high:.2f})"]
    if baseline := report.baseline:
        summary += [baseline.verdict, f"Fixed: {baseline.fixed}", f"Broken: {baseline.broken}"]
    add_case("F1", summary + report.warnings, report.failures)
    for field, score in report.fields.items():
        mistakes = (str(each) for each in report.mistakes if each.field == field)
        add_case(f"F1 of {field}", [f"F1 {score}", *mistakes], [])
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_NOT_IN_XML.sub(chr(0xFFFD), text)}\n'
