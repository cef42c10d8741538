"""A fine-tuned model, its scores, and the record of how it was made."""

import json
import re
import shutil
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from maskscope import __version__
from maskscope.batches.evaluation.statistics import Difference, Score
from maskscope.documents.files import write_text
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Task, Weights
from maskscope.finetuning import recipe
from maskscope.finetuning.calls import TrainingReport
from maskscope.models import folders
from maskscope.models.manifest import TUNING_RECORD

_LICENCE_LINE = re.compile(r"^license(?:_name)?:\s*['\"]?([^'\"\s]+)", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class TunedModel:
    """`task` is the task as it was trained. The scores are on rows that neither model learned from.

    `before` is the base's score on the original task, with the training rows as its examples.
    """

    name: str
    path: Path
    base: str
    licence: str | None
    weights: Weights
    task: Task
    training_rows: int
    held_out_rows: int
    before: Score
    after: Score
    difference: Difference
    training: TrainingReport

    @property
    def helped(self) -> bool:
        return self.difference.change > 0 and self.difference.is_significant

    @property
    def summary(self) -> str:
        return msg(
            "On {count:,} examples that neither model learned from, F1 is {before} for the base "
            "and {after} for the tuned model. The brackets give 95% intervals.",
            count=self.held_out_rows,
            before=_shown(self.before),
            after=_shown(self.after),
        )

    @property
    def verdict(self) -> str:
        if self.helped:
            opening = msg("Fine-tuning helped.")
        elif self.difference.change > 0:
            opening = msg("These examples do not show that fine-tuning helped.")
        else:
            opening = msg("Fine-tuning did not help.")
        return sentences(opening, self.difference.verdict)

    def facts(self) -> dict[str, Any]:
        """Plain values for JSON. They include no example and no prompt."""
        return {
            "name": self.name,
            "base": self.base,
            "licence": self.licence,
            "weights": self.weights,
            "training_rows": self.training_rows,
            "held_out_rows": self.held_out_rows,
            "before": asdict(self.before),
            "after": asdict(self.after),
            "difference": asdict(self.difference),
            "helped": self.helped,
            "verdict": self.verdict,
            "training": {
                "method": "LoRA on all linear layers, merged",
                "rank": recipe.RANK,
                "alpha": recipe.ALPHA,
                "learning_rate": recipe.LEARNING_RATE,
                "batch_size": recipe.BATCH_SIZE,
                "seed": recipe.SEED,
                **asdict(self.training),
            },
        }

    def write_record(self, folder: Path, source: Path) -> None:
        """Also copies the licence files of the base, whose original weights are in `source`."""
        made = {"made": datetime.now(UTC).isoformat(timespec="seconds"), "maskscope": __version__}
        write_text(folder / TUNING_RECORD, json.dumps(self.facts() | made, indent=2) + "\n")
        for file in folders.licence_files(folders.sizes(source)):
            if file != folders.MODEL_CARD:
                shutil.copyfile(source / file, folder / file)


def _shown(score: Score) -> str:
    return msg("{f1:.2f} ({low:.2f} to {high:.2f})", f1=score.f1, low=score.low, high=score.high)


def licence_of(source: Path) -> str | None:
    """The licence that the model's card names, if it has a card."""
    card = source / folders.MODEL_CARD
    text = card.read_text(encoding="utf-8", errors="replace") if card.exists() else ""
    return next((name for name in _LICENCE_LINE.findall(text) if name != "other"), None)
