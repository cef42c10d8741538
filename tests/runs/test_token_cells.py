import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from maskscope.runs.token_cells import TokenCells, percent, token_label, visible
from tests.support.traces import make_step, make_steps

FAMILY = "👨\u200d👩\u200d👧"


def cells_of(steps):
    grouped = TokenCells()
    grouped.update(steps)
    return grouped.cells


def test_a_character_split_over_tokens_is_one_cell():
    data = "北京".encode()
    cells = cells_of(make_steps(data[:1], data[1:4], data[4:], "!"))
    assert [(cell.text, cell.count) for cell in cells] == [("北", 1), ("京", 2), ("!", 1)]


def test_an_emoji_sequence_stays_whole():
    cells = cells_of(make_steps(*(bytes([byte]) for byte in FAMILY.encode())))
    assert [(cell.label, cell.count) for cell in cells] == [(FAMILY, 18)]


def test_a_stop_token_is_named_and_writes_nothing():
    cell = cells_of([make_step("a"), make_step("<|im_end|>", special=True)])[-1]
    assert (cell.label, cell.text) == ("end", "")


def test_what_would_not_show_gets_a_sign():
    assert visible(" a\r\n\t\x00\xa0\u202e") == "·a␍↵→\\x00\\xa0\\u202e"
    assert token_label(make_step(b"a\xe5\x8c").chosen) == "a\\xe5\\x8c"


@settings(derandomize=True, deadline=None)
@given(st.data(), st.lists(st.sampled_from(["a", "\r", "\n", "北", FAMILY, "🇩", "\u0301"])))
def test_streaming_and_rewinding_give_the_cells_of_a_whole_trace(data, pieces):
    rest, steps, grouped = "".join(pieces).encode(), [], TokenCells()
    while rest:
        size = data.draw(st.integers(1, 5))
        steps.append(make_step(rest[:size]))
        rest = rest[size:]
        grouped.update(steps, len(steps) - 1)
        assert grouped.cells == cells_of(steps)
    assert "".join(cell.text for cell in grouped.cells) == "".join(pieces)
    keep = data.draw(st.integers(0, len(steps)))
    grouped.update(steps[:keep], keep)
    assert grouped.cells == cells_of(steps[:keep])


@pytest.mark.parametrize(
    ("probability", "text"),
    [(0, "0%"), (1e-9, "<0.01%"), (0.71, "71.0%"), (0.9985, "99.85%"), (0.999999, ">99.99%")],
)
def test_percentages_do_not_round_to_certainty(probability, text):
    assert percent(probability) == text
