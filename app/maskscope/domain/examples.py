"""A task's examples, and the weights that are fitted on them."""

from pydantic import Field

from maskscope.domain.frozen_model import FrozenModel


class Example(FrozenModel):
    """A value for each placeholder, and the right output. JSON is stored on one line."""

    inputs: dict[str, str] = Field(default_factory=dict)
    expected: str

    def __hash__(self) -> int:
        return hash(self.expected)


class OptionWeights(FrozenModel):
    """Multiplies each measure of a `ScoredOption`. `null` is added to the score of null."""

    model: float = 1.0
    examples: float = 0.0
    match: float = 0.0
    words: float = 0.0
    null: float = 0.0


class ConfidenceWeights(FrozenModel):
    """A logistic regression that gives the confidence of a value written token by token.

    `slope` multiplies the log-odds of its tokens. `fields` has an intercept for each field.
    """

    slope: float = 1.0
    not_in_input: float = -3.0
    null: float = 0.0
    intercept: float = 0.0
    fields: dict[str, float] = Field(default_factory=dict)

    def __hash__(self) -> int:
        return hash(self.slope)


class FittedWeights(FrozenModel):
    """What calibration found for the model with the fingerprint `model`, on `rows` examples."""

    model: str = ""
    rows: int = 0
    options: dict[str, OptionWeights] = Field(default_factory=dict)
    confidence: ConfidenceWeights = ConfidenceWeights()

    def __hash__(self) -> int:
        return hash(self.model)
