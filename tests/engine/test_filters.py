import pytest

from maskscope.constraints.plugins import NamedFilter
from maskscope.domain.errors import InputError
from maskscope.domain.events import Notice
from maskscope.domain.model_calls import SearchVocabulary
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix
from maskscope.plugin import TokenFilter
from tests.support.engine import task


@pytest.fixture
def switch_on(monkeypatch):
    """Makes a filter of `allows(output, piece)`."""

    def install(allows):
        def prepare(pieces):
            return lambda output: [allows(output, piece) for piece in pieces]

        named = (NamedFilter("picky", TokenFilter(description="", prepare=prepare)),)
        for module in ("prepared_request", "native"):
            monkeypatch.setattr(
                f"maskscope.engine.decoding.{module}.token_filters", lambda spec: named
            )

    return install


def no_repeats(output, piece):
    return len(set(output + piece)) == len(output + piece)


def test_a_filter_narrows_every_step_and_can_fix_one(qwen, switch_on):
    switch_on(no_repeats)
    result = qwen.run(task("[0-9]{10}"))
    assert sorted(result.text) == list("0123456789")
    assert [step.fixed for step in result.steps[:10]] == [False] * 9 + [True]


def test_a_filter_leaves_a_thought_and_an_unconstrained_run_alone(qwen, switch_on):
    switch_on(lambda output, piece: piece == b"7")
    thinking = qwen.run(task("[0-9]{2}", think=4))
    assert thinking.text == "77" and thinking.steps[0].allowed_count > 100
    free = qwen.run(task("[0-9]{2}", max_tokens=2), constrained=False)
    assert free.steps[0].allowed_count > 100


def test_the_search_sees_the_filter(qwen, switch_on):
    switch_on(lambda output, piece: piece in (b"1", b"2", b"x"))
    matches = qwen.ask(SearchVocabulary(qwen.config, qwen.request(task("[0-9]")), "", True))
    assert set(matches.data) == {b"1", b"2"}


def test_a_prefix_that_a_filter_blocks_is_refused_by_name(qwen, switch_on):
    switch_on(no_repeats)
    with pytest.raises(InputError, match="filter `picky` blocks it"):
        qwen.run(task("[0-9]{5}"), start=OutputPrefix(typed="11"))


def test_closing_writes_only_what_the_filter_allows(qwen, switch_on):
    endless = task("[^!]*!Berlin", max_tokens=10)
    switch_on(lambda output, piece: len(piece) == 1)
    result = qwen.run(endless)
    assert result.finish is Finish.CLOSED and result.text.endswith("!Berlin")
    assert all(step.chosen.allowed for step in result.steps)
    switch_on(lambda output, piece: b"B" not in piece)
    assert qwen.run(endless).finish is Finish.LENGTH


def test_a_filter_that_fails_is_reported_once_and_skipped(qwen, switch_on):
    switch_on(lambda output, piece: piece == b"7" if len(output) < 2 else 1 / 0)
    result = qwen.run(task("[0-9]{6}"))
    [notice] = result.of_type(Notice)
    assert "`picky` failed (ZeroDivisionError" in notice.message
    assert result.text.startswith("77") and result.finish is Finish.COMPLETE


def test_a_native_run_says_that_it_has_no_filter_and_its_replay_shows_it(qwen, switch_on):
    switch_on(lambda output, piece: len(output) != 1)
    result = qwen.run(task("[0-9]{3}"), engine="native")
    assert "cannot apply the token filter `picky`" in result.of_type(Notice)[0].message
    assert [step.chosen.allowed for step in result.steps[:3]] == [True, False, True]
    assert result.steps[1].disputed
