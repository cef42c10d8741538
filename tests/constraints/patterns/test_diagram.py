import re
from itertools import combinations, pairwise, product

import pytest

from maskscope.constraints.regex.drawing import draw_automaton
from maskscope.domain.diagram import STATE_RADIUS
from maskscope.domain.request import ConstraintSpec

PATTERNS = [
    "(a|b)*abb",
    "(?!ab)[abc]{1,3}",
    "a*",
    "()",
    r"(?i)\bA+\b",
    "a|bc|(cab)+",
    r"[\w.+-]+@[a-z0-9-]+(\.[a-z]{2,4})+",
    r"((25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(25[0-5]|2[0-4]\d|1?\d?\d)",
    "(a|b)*a(a|b){3}",
    "(北京|上海|abc)+ \\S+",
]


def draw(source, kind="regex"):
    return draw_automaton(ConstraintSpec(kind=kind, source=source))


def accepts(diagram, text):
    taken = diagram.walk(text)
    return len(taken) == len(text) and diagram.states[taken[-1].target if taken else 0].accepting


def overlap(one, other):
    return all(abs(one[at] - other[at]) < (one[at + 2] + other[at + 2]) / 2 - 1e-6 for at in (0, 1))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_machine_accepts_what_the_regex_matches(pattern):
    diagram = draw(pattern)
    texts = ["".join(text) for size in range(6) for text in product("abc", repeat=size)]
    for text in [*texts, "a.b@c.org", "10.0.255.1", "10.0.256.1", "北京 x"]:
        assert accepts(diagram, text) == bool(re.fullmatch(pattern, text)), text
    assert not diagram.approximated


@pytest.mark.parametrize("pattern", PATTERNS)
def test_labels_states_and_lines_do_not_overlap(pattern):
    diagram = draw(pattern)
    labels = {m: (*m.label.centre, m.label.width, m.label.height) for m in diagram.moves}
    states = [(*state.centre, 2 * STATE_RADIUS, 2 * STATE_RADIUS) for state in diagram.states]
    assert not any(overlap(*pair) for pair in combinations([*labels.values(), *states], 2))
    for move in diagram.moves:
        for (x0, y0), (x1, y1) in pairwise(move.route):
            swept = (x0 + x1) / 2, (y0 + y1) / 2, abs(x1 - x0), abs(y1 - y0)
            assert not any(overlap(swept, box) for other, box in labels.items() if other != move)


def test_the_machine_is_minimal():
    assert len(draw("(a|b)*abb").states) == 4
    assert len(draw("a*a*|aa").states) == 1


def test_a_backreference_makes_it_approximate():
    diagram = draw(r"([ab])\1")
    assert accepts(diagram, "ab") and "`\\1`" in diagram.approximated[0]


def test_what_is_not_drawn_gets_a_reason():
    assert "101 states and 100 transitions" in draw("a{100}")
    assert "too large" in draw("(a|b)*a(a|b){20}")
    assert "Only a regex" in draw('{"type": "string"}', "json_schema")


def test_alternatives_run_level_and_do_not_cross():
    diagram = draw("ax1|by2|cz3")
    rows = {move.label.text: round(move.label.centre[1], 6) for move in diagram.moves}
    assert rows["a"] == rows["x"] == rows["1"] < rows["b"]
    assert rows["b"] == rows["y"] == rows["2"] < rows["c"] == rows["z"] == rows["3"]
