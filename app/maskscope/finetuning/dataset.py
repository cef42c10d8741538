"""The task that a model is trained on, and its examples as chats."""

import json
from contextlib import closing
from pathlib import Path

from maskscope.documents.files import write_text
from maskscope.domain.errors import InputError
from maskscope.domain.messages import msg, sentences
from maskscope.domain.request import Task
from maskscope.domain.templates import unfilled
from maskscope.finetuning.calls import ExampleChats, ListChats
from maskscope.workers.client import Worker


def as_trained(task: Task) -> Task:
    """A tuned model needs no description, no examples in its prompt and no reasoning.

    It must not calibrate on the examples either, since it has learned them by heart.
    """
    short = unfilled(task).replace(describe=False, shots=0, nearest=False, think=0)
    return short.replace(calibrate=False, weights=None).with_sampling(temperature=0.0)


def sample_worker() -> Worker:
    return Worker("maskscope.finetuning.sample_worker", msg("reader of examples"))


async def chats_of(task: Task) -> ExampleChats:
    with closing(sample_worker()) as worker:
        return await worker.ask(ListChats(task))


async def write_dataset(task: Task, path: Path) -> ExampleChats:
    """Writes one `{"messages": [...]}` a line, with the prompts of the task as it is trained."""
    found = await chats_of(as_trained(task))
    if not found.chats:
        raise InputError(msg("This task has no usable example."), sentences(*found.problems[:1]))
    chats = ([{"role": turn.role, "content": turn.content} for turn in c] for c in found.chats)
    lines = (json.dumps({"messages": chat}, ensure_ascii=False) + "\n" for chat in chats)
    write_text(path, "".join(lines))
    return found
