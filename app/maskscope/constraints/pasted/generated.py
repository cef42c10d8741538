"""A text that a program wrote from the user's, and the way back to the user's lines."""

from dataclasses import dataclass

from maskscope.constraints.pasted.excerpt import Excerpt
from maskscope.domain.source import Source, Span


@dataclass(frozen=True, slots=True)
class GeneratedRegion:
    """The characters from `start` to `end` of a generated text, and what they were made from."""

    start: int
    end: int
    origin: Span


@dataclass(frozen=True, slots=True)
class GeneratedText(Excerpt):
    """Text that the user never sees. It cannot be edited, and its spans are those of its origins.

    Of the `regions` around a place, the last one counts. The first must cover the whole text.
    """

    regions: tuple[GeneratedRegion, ...] = ()

    @staticmethod
    def of(typed: Source, text: str, regions: list[GeneratedRegion]) -> "GeneratedText":
        return GeneratedText(typed, text, range(len(text) + 1), None, tuple(regions))

    def span(self, start: int, end: int | None = None) -> Span:
        around = (each for each in reversed(self.regions) if each.start <= start < each.end)
        return next(around, self.regions[0]).origin
