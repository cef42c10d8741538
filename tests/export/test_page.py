from dataclasses import replace
from html.parser import HTMLParser

from maskscope.domain.events import Rewound, Stepped
from maskscope.domain.outcome import Diagnosis, Finish, RunAnalysis
from maskscope.domain.report import Violation
from maskscope.export.page import trace_page
from tests.support.traces import (
    STARTED,
    make_request,
    make_step,
    make_steps,
    make_trace,
    record,
    run_events,
)

MARKUP = '</pre></title>`<img src="x">`<script>'


class Page(HTMLParser):
    def __init__(self, trace):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(trace_page(trace))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.text += data


def test_markup_stays_text_wherever_it_comes_from():
    step = make_step(MARKUP, MARKUP, pointer=MARKUP)
    _, *events = run_events(
        [step],
        violations=[Violation(MARKUP, MARKUP)],
        insight=RunAnalysis(diagnoses=(Diagnosis("enum", MARKUP, MARKUP, MARKUP, 0),)),
    )
    started = replace(STARTED, prompt=MARKUP, model=replace(STARTED.model, title=MARKUP))
    events = [started, Stepped(step), Rewound(0, MARKUP), *events]
    page = Page(record(events, make_request(MARKUP), title=MARKUP))
    assert not page.tags & {"script", "img", "link"}
    assert not page.attributes & {"src", "href"}
    assert MARKUP in page.text


def test_each_token_carries_its_candidates():
    page = Page(make_trace([make_step("D", "Ber", pointer="/city")]))
    assert "Token 1 /city" in page.text
    assert "✕ Ber90.0%" in page.text
    assert "✓ D chosen6.00%" in page.text


def test_a_cut_off_run_is_called_cut_off():
    assert "Run · Cut off" in Page(make_trace(make_steps("["), finish=Finish.LENGTH)).text
