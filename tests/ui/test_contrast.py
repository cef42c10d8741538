"""The themes against WCAG's ratios: 4.5 for text, and 3 for marks that carry meaning."""

import pytest

from maskscope_ui.theme import DARK, LIGHT

SYNTAX = "syntax_key syntax_string syntax_number syntax_keyword syntax_comment"
TEXT = {
    "surface": f"text muted good warning error accent_text masked_text {SYNTAX}",
    "highlighted_line": f"text muted {SYNTAX}",
    "hover": "text muted",
    "selection": "text",
    "accent": "on_accent",
    "accent_hover": "on_accent",
    "fixed_fill": "text fixed_text",
    **dict.fromkeys(["info_fill", "warning_fill", "error_fill"], "text muted"),
    **{f"{mark}_fill": "text" for mark in ("chosen", "masked", "closing", "typed", "retried")},
}
MARKS = {"surface": "faint masked_edge closing_edge typed_edge retried_edge"}


def luminance(color):
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in color.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colors):
    darker, lighter = sorted(map(luminance, colors))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("colors", [LIGHT, DARK], ids=["light", "dark"])
@pytest.mark.parametrize(("pairs", "least"), [(TEXT, 4.5), (MARKS, 3)], ids=["text", "marks"])
def test_everything_stands_out_from_what_it_is_drawn_on(colors, pairs, least):
    ratios = {
        (ink, ground): contrast(getattr(colors, ink), getattr(colors, ground))
        for ground, inks in pairs.items()
        for ink in inks.split()
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < least} == {}
