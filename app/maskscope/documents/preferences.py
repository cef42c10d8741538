"""The window's preferences for this user and this machine."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from maskscope.documents.versioned import FileFormat
from maskscope.domain.frozen_model import FrozenModel
from maskscope.domain.limits import COMPILE_SECONDS
from maskscope.domain.request import EngineName, ModelChoice
from maskscope.domain.servers import ServerChoice
from maskscope.domain.serving import SERVE_PORT

ThemeMode = Literal["system", "light", "dark"]
Language = Literal["system", "en", "zh_CN"]
Pixels = Annotated[int, Field(ge=0, le=1_000_000)]

FONT_SIZE = 13
SMALLEST_FONT = 10
LARGEST_FONT = 24
KEPT_RECENT = 8


class Preferences(FrozenModel):
    """The saved settings. `geometry` is Qt's window state in Base64; `panes` are splitter sizes."""

    model: ModelChoice | None = None
    engine: EngineName = "traced"
    server: ServerChoice | None = None
    drafts: bool = True
    compile_seconds: float = Field(default=COMPILE_SECONDS, gt=0)
    serve_port: int = Field(default=SERVE_PORT, ge=0, le=65535)
    theme: ThemeMode = "system"
    language: Language = "system"
    font_size: int = Field(default=FONT_SIZE, ge=SMALLEST_FONT, le=LARGEST_FONT)
    geometry: str = ""
    panes: tuple[tuple[Pixels, ...], ...] = ()
    recent: tuple[Path, ...] = ()


PREFERENCES = FileFormat("preferences", 1, Preferences)
