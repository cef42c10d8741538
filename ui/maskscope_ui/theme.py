"""All colours, fonts and spacing.

A widget that paints itself reads `current_theme()`, and passes a method to `on_theme_change`.
"""

from collections.abc import Callable
from dataclasses import dataclass, fields
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPalette
from PySide6.QtWidgets import QApplication

from maskscope.documents.locations import bundled
from maskscope.documents.preferences import FONT_SIZE, ThemeMode

GAP = 8  # between panels, and between controls
PADDING = 12  # inside a panel
RADIUS = 8
UI_FAMILY = "Inter"
MONO_FAMILY = "JetBrains Mono"
# Neither covers Chinese, and Qt's own fallback may be a serif font or use Japanese glyphs.
CHINESE_FAMILIES = (
    "Microsoft YaHei UI",
    "PingFang SC",
    "Noto Sans CJK SC",
    "Source Han Sans SC",
    "Noto Sans SC",
    "WenQuanYi Micro Hei",
)


@dataclass(frozen=True)
class Colors:
    # Surfaces and lines
    window: QColor
    surface: QColor
    hover: QColor
    border: QColor
    rule: QColor
    control_border: QColor
    selection: QColor
    # Text
    text: QColor
    muted: QColor
    faint: QColor
    good: QColor
    warning: QColor
    error: QColor
    # The primary button, and links, focus and the selected token
    accent: QColor
    accent_hover: QColor
    on_accent: QColor
    accent_text: QColor
    # Banners, and the editor's highlighted line
    info_fill: QColor
    info_border: QColor
    warning_fill: QColor
    warning_border: QColor
    error_fill: QColor
    error_border: QColor
    highlighted_line: QColor
    # Tokens. `masked_text` is the struck-through top choice
    chosen_fill: QColor
    fixed_fill: QColor
    fixed_text: QColor
    masked_fill: QColor
    masked_edge: QColor
    masked_text: QColor
    closing_fill: QColor
    closing_edge: QColor
    typed_fill: QColor
    typed_edge: QColor
    retried_fill: QColor
    retried_edge: QColor
    # Bars
    track: QColor
    bar_masked: QColor
    bar_allowed: QColor
    bar_idle: QColor
    # Syntax
    syntax_key: QColor
    syntax_string: QColor
    syntax_number: QColor
    syntax_keyword: QColor
    syntax_comment: QColor


LIGHT = Colors(
    window=QColor("#eef0f4"),
    surface=QColor("#ffffff"),
    hover=QColor("#f0f2f6"),
    border=QColor("#d9dde5"),
    rule=QColor("#e7e9ef"),
    control_border=QColor("#cfd4de"),
    selection=QColor("#d6e2fb"),
    text=QColor("#1d2433"),
    muted=QColor("#606a7e"),
    faint=QColor("#8892a4"),
    good=QColor("#0b7a5b"),
    warning=QColor("#b4470b"),
    error=QColor("#c4262e"),
    accent=QColor("#2458d3"),
    accent_hover=QColor("#1c49b4"),
    on_accent=QColor("#ffffff"),
    accent_text=QColor("#2458d3"),
    info_fill=QColor("#eef3fe"),
    info_border=QColor("#c3d3f7"),
    warning_fill=QColor("#fff6e8"),
    warning_border=QColor("#f3d19c"),
    error_fill=QColor("#fef0f0"),
    error_border=QColor("#f4bfc1"),
    highlighted_line=QColor("#fff1dc"),
    chosen_fill=QColor("#d8f2e8"),
    fixed_fill=QColor("#eceef3"),
    fixed_text=QColor("#566074"),
    masked_fill=QColor("#ffdfae"),
    masked_edge=QColor("#c2610a"),
    masked_text=QColor("#b4470b"),
    closing_fill=QColor("#e9e0fb"),
    closing_edge=QColor("#7547d1"),
    typed_fill=QColor("#d9e6fe"),
    typed_edge=QColor("#2458d3"),
    retried_fill=QColor("#fcdde9"),
    retried_edge=QColor("#bf2a68"),
    track=QColor("#f0f2f6"),
    bar_masked=QColor("#e8891c"),
    bar_allowed=QColor("#12a67c"),
    bar_idle=QColor("#c7cdd9"),
    syntax_key=QColor("#2458d3"),
    syntax_string=QColor("#0b7a5b"),
    syntax_number=QColor("#a8480e"),
    syntax_keyword=QColor("#7547d1"),
    syntax_comment=QColor("#606a7e"),
)

DARK = Colors(
    window=QColor("#12151c"),
    surface=QColor("#1b1f29"),
    hover=QColor("#272d3a"),
    border=QColor("#2d3442"),
    rule=QColor("#282e3b"),
    control_border=QColor("#3a4354"),
    selection=QColor("#2c4070"),
    text=QColor("#e4e8f0"),
    muted=QColor("#9aa4b8"),
    faint=QColor("#697388"),
    good=QColor("#4fd1a5"),
    warning=QColor("#f5a95c"),
    error=QColor("#ff8589"),
    accent=QColor("#3568e0"),
    accent_hover=QColor("#2b59c6"),
    on_accent=QColor("#ffffff"),
    accent_text=QColor("#85abff"),
    info_fill=QColor("#1e2942"),
    info_border=QColor("#34497a"),
    warning_fill=QColor("#33291b"),
    warning_border=QColor("#6b4f24"),
    error_fill=QColor("#382126"),
    error_border=QColor("#74373d"),
    highlighted_line=QColor("#3b2f1c"),
    chosen_fill=QColor("#1b4238"),
    fixed_fill=QColor("#2a303d"),
    fixed_text=QColor("#aab3c5"),
    masked_fill=QColor("#5a3d14"),
    masked_edge=QColor("#f0962e"),
    masked_text=QColor("#f5a95c"),
    closing_fill=QColor("#3c3060"),
    closing_edge=QColor("#b398f5"),
    typed_fill=QColor("#243a69"),
    typed_edge=QColor("#85abff"),
    retried_fill=QColor("#57263c"),
    retried_edge=QColor("#f58bb7"),
    track=QColor("#272d3a"),
    bar_masked=QColor("#f0962e"),
    bar_allowed=QColor("#2cc296"),
    bar_idle=QColor("#454e61"),
    syntax_key=QColor("#85abff"),
    syntax_string=QColor("#5fd3ab"),
    syntax_number=QColor("#f5b271"),
    syntax_keyword=QColor("#bfa6fa"),
    syntax_comment=QColor("#909bb0"),
)


@dataclass(frozen=True)
class Theme:
    """`font_size` is in pixels, and a font's `scale` is relative to it."""

    colors: Colors = LIGHT
    font_size: int = FONT_SIZE

    def scaled(self, scale: float) -> int:
        return round(self.font_size * scale)

    def font(self, scale: float = 1.0, bold: bool = False) -> QFont:
        font = _font(UI_FAMILY, self.scaled(scale))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def mono(self, scale: float = 1.0) -> QFont:
        font = _font(MONO_FAMILY, self.scaled(scale))
        font.setStyleHint(QFont.StyleHint.Monospace)
        return font


def current_theme() -> Theme:
    return theme_switch().theme


def on_theme_change(method: Callable[[], object]) -> None:
    """Calls a QObject's method when the colours or font size change, while the object lives."""
    theme_switch().changed.connect(method)


def theme_switch() -> "ThemeSwitch":
    """The application's `ThemeSwitch`. The first call creates it and applies the theme."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    return app.findChild(ThemeSwitch) or ThemeSwitch(app)


class ThemeSwitch(QObject):
    changed = Signal()

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._app = app
        self._mode: ThemeMode = "system"
        self.theme = Theme(self._colors())
        _load_fonts()
        app.setStyle("Fusion")
        app.styleHints().colorSchemeChanged.connect(self._follow_system)
        self._apply()

    def choose(self, mode: ThemeMode, font_size: int = FONT_SIZE) -> None:
        self._mode = mode
        theme = Theme(self._colors(), font_size)
        if theme != self.theme:
            self.theme = theme
            self._apply()
            self.changed.emit()

    def _follow_system(self) -> None:
        self.choose(self._mode, self.theme.font_size)

    def _colors(self) -> Colors:
        system_is_dark = self._app.styleHints().colorScheme() == Qt.ColorScheme.Dark
        dark = system_is_dark if self._mode == "system" else self._mode == "dark"
        return DARK if dark else LIGHT

    def _apply(self) -> None:
        self._app.setStyleSheet("")  # Qt takes three times as long to replace one
        self._app.setPalette(_palette(self.theme.colors))
        self._app.setFont(self.theme.font())
        self._app.setStyleSheet(_style_sheet(self.theme))


def _load_fonts() -> None:
    for path in sorted(bundled("assets").glob("*.?tf")):
        QFontDatabase.addApplicationFont(str(path))
    chinese = [family for family in CHINESE_FAMILIES if QFontDatabase.hasFamily(family)]
    for family in (UI_FAMILY, MONO_FAMILY):
        QFont.insertSubstitutions(family, chinese)


def _font(family: str, pixels: int) -> QFont:
    font = QFont(family)
    font.setPixelSize(pixels)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    # Ligatures would draw `::=` or `->` as something other than what was typed.
    font.setFeature(QFont.Tag("calt"), 0)
    return font


def _palette(colors: Colors) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colors.surface, colors.surface)
    for part, color in (
        (role.Base, colors.surface),
        (role.AlternateBase, colors.hover),
        (role.Highlight, colors.selection),
        (role.HighlightedText, colors.text),
        (role.PlaceholderText, colors.muted),
        (role.Link, colors.accent_text),
        (role.Accent, colors.accent),
    ):
        palette.setColor(part, color)
    for part in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(part, colors.text)
        palette.setColor(QPalette.ColorGroup.Disabled, part, colors.faint)
    return palette


def _style_sheet(theme: Theme) -> str:
    assets = bundled("assets")
    return Template((assets / "window.qss").read_text(encoding="utf-8")).substitute(
        {field.name: getattr(theme.colors, field.name).name() for field in fields(Colors)},
        assets=assets.as_posix(),
        radius=RADIUS,
        mono_family=MONO_FAMILY,
        mono_size=theme.font_size,
        small_size=theme.scaled(0.92),
        section_size=theme.scaled(0.85),
        value_size=theme.scaled(1.25),
        figure_size=theme.scaled(1.7),
    )
