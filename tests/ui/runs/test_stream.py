from dataclasses import astuple
from itertools import pairwise

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLabel

from maskscope.domain.events import Rewound, Stepped
from maskscope.domain.steps import Origin
from maskscope_ui.runs.stream.stream_layout import StreamLayout
from maskscope_ui.theme import current_theme
from tests.support.traces import STARTED, make_step, make_steps, make_trace, record, run_events

MIXED = [
    *(make_step(".", "a long masked token") for _ in range(8)),
    *make_steps("\n  ", "w" * 300, *(bytes([byte]) for byte in "北京👨\u200d👩".encode())),
    *(make_step(" word", origin=Origin.CLOSING) for _ in range(20)),
]


def laid_out(*updates):
    layout = StreamLayout(current_theme())
    layout.width = 400
    for steps, changed in updates:
        layout.update(steps, changed, {})
    return layout


def test_labels_never_collide_and_rows_wrap():
    layout = laid_out((MIXED, 0))
    for row in range(len(layout.rows)):
        chips = layout.chips_in(row)
        assert all(a.left + a.width <= b.left for a, b in pairwise(chips))
        assert chips[-1].left + chips[-1].width <= layout.width
    for part in (part for chip in layout.chips for part in chip.parts):
        assert layout.tag_width(part.tag) + layout.small.width(part.struck) < part.width


def test_streaming_lays_tokens_out_as_opening_the_trace_does():
    streamed = laid_out(*((MIXED[: count + 1], count) for count in range(len(MIXED))))
    opened = laid_out((MIXED, 0))
    assert streamed.chips == opened.chips
    assert list(map(astuple, streamed.rows)) == list(map(astuple, opened.rows))


def test_each_token_of_a_split_character_can_be_clicked(panels, qtbot):
    panels.controller.show_trace(make_trace(make_steps(*(bytes([b]) for b in "北".encode()))))
    stream = panels.tokens.stream
    assert [chip.text for chip in stream.places.chips] == ["北"]
    for index in range(3):
        centre = stream.rect_of(index).center().toPoint()
        qtbot.mouseClick(stream.viewport(), Qt.MouseButton.LeftButton, pos=centre)
        assert panels.view.selection == index


def test_arrow_keys_walk_the_tokens(panels, qtbot):
    panels.controller.show_trace(make_trace(make_steps("a", "b", "\n", "c", "d")))
    key, visited = Qt.Key, []
    for pressed in (key.Key_Right, key.Key_Right, key.Key_Down, key.Key_Right, key.Key_Home):
        qtbot.keyClick(panels.tokens.stream, pressed)
        visited.append(panels.view.selection)
    assert visited == [0, 1, 4, 4, 0]
    assert "model's choice" in panels.tokens.stream.accessibleDescription()


def test_the_stream_follows_the_tail_until_the_user_scrolls(panels, begin, until):
    run, bar = begin(), panels.tokens.stream.verticalScrollBar()
    lines = [Stepped(step) for step in make_steps(*["line\n"] * 60)]
    run.emit(STARTED, *lines)
    until(lambda: len(panels.view.steps) == 60)
    assert bar.value() == bar.maximum() > 0
    bar.setValue(50)
    run.emit(*lines)
    until(lambda: len(panels.view.steps) == 120)
    assert bar.value() == 50


def test_a_token_deep_in_a_long_trace_comes_into_view(panels, until):
    panels.controller.show_trace(make_trace(make_steps(*["word"] * 2000)))
    panels.view.select(1500)
    stream = panels.tokens.stream
    until(lambda: len(stream.places.chips) == 2000, 10)
    assert stream.viewport().rect().contains(stream.rect_of(1500).toRect())


def test_a_retry_shows_what_was_discarded_and_why(panels, begin, until):
    _, *ending = run_events([make_step("2", origin=Origin.RETRIED)])
    begin().finish(STARTED, *map(Stepped, make_steps("[", "1")), Rewound(1, "It repeats."), *ending)
    until(lambda: panels.view.outcome)
    (part,) = panels.tokens.stream.places.chips[1].parts
    assert (part.tag, part.struck) == ("↺ retried", "1")
    panels.view.select(1)
    assert "Discarded “`1`”. It repeats." in panels.inspector.step.note.message


def test_a_replayed_trace_says_so_and_marks_disagreements(panels):
    steps = [make_step("a", origin=Origin.REPLAYED, disputed=flag) for flag in (False, True)]
    panels.controller.show_trace(record(run_events(steps)))
    assert panels.tokens.banner.message.startswith("Replayed.")
    assert [chip.parts[0].tag for chip in panels.tokens.stream.places.chips] == ["", "≠"]


def test_a_bar_of_a_long_strip_selects_its_most_masked_token(panels, qtbot):
    steps = make_steps(*"a" * 3000)
    steps[4] = make_step("a", "b")
    panels.controller.show_trace(make_trace(steps))
    qtbot.wait(10)
    qtbot.mouseClick(panels.tokens.strip, Qt.MouseButton.LeftButton, pos=QPoint(1, 20))
    assert panels.view.selection == 4


def test_a_placeholder_stands_in_for_the_stream(panels):
    panels.controller.show_trace(make_trace(make_steps("a")))
    card = QLabel("Get a model")
    panels.tokens.set_placeholder(card)
    assert card.isVisible() and not panels.tokens.stream.isVisible()
    panels.tokens.set_placeholder(None)
    assert panels.tokens.stream.isVisible() and not card.isVisible()
