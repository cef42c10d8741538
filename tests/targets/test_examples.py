import json

import pytest

from maskscope.domain.examples import Example, FittedWeights
from maskscope.domain.exports import WriteRequest
from maskscope.domain.templates import filled
from maskscope.targets.registry import write_request
from tests.support.exports import SERVERS, body_of, exported, task_of, warnings_of

PET = {
    "type": "object",
    "properties": {"pet": {"enum": ["cat", "dog"]}},
    "required": ["pet"],
    "additionalProperties": False,
}
SOUNDS = {"It purrs.": "cat", "It barks.": "dog", "It meows.": "cat", "It growls.": "dog"}
EXAMPLES = [
    Example(inputs={"text": t}, expected=f'{{"pet": "{pet}"}}') for t, pet in SOUNDS.items()
]
TASK = task_of(PET, prompt="Which pet? {{text}}", examples=EXAMPLES).with_constraint(layout="line")


def shown(body):
    asked, answered = (
        [each["content"] for each in body["messages"] if each["role"] == role]
        for role in ("user", "assistant")
    )
    return {a.removeprefix("Which pet? "): b for a, b in zip(asked, answered, strict=False)}


@pytest.mark.parametrize("target", SERVERS)
def test_a_request_carries_the_fixed_examples(target):
    assert shown(body_of(TASK, target)) == {e.inputs["text"]: e.expected for e in EXAMPLES}
    assert warnings_of(TASK, target) == warnings_of(TASK.with_examples(()), target)


@pytest.mark.parametrize("target", ["genai", "vllm-offline"])
def test_a_script_carries_them_too(target):
    assert all(sound in exported(TASK, target).code for sound in SOUNDS)


@pytest.mark.parametrize(
    ("settings", "count", "warnings"),
    [
        ({"nearest": True, "shots": 2}, 2, {("dropped", "nearest")}),
        ({"shots": 0}, 0, {("dropped", "examples")}),
        ({"choose": "whole"}, 4, {("dropped", "choose")}),
        ({"choose": "whole", "examples": ()}, 0, set()),
        (
            {"choose": "whole", "shots": 0, "weights": FittedWeights()},
            4,
            {("dropped", "choose"), ("changed", "shots")},
        ),
    ],
)
def test_what_a_target_cannot_do_is_reported(settings, count, warnings):
    task = TASK.replace(**settings)
    assert (len(shown(body_of(task, "vllm"))), warnings_of(task, "vllm")) == (count, warnings)


def test_a_file_without_a_prompt_says_that_it_lacks_the_examples():
    assert ("dropped", "examples") in warnings_of(TASK, "gbnf")


def test_a_server_gets_the_examples_nearest_to_each_row():
    task = filled(TASK.replace(nearest=True, shots=1), {"text": "Mine barks all night."})
    written = write_request(WriteRequest(task, "vllm", "m"))
    assert list(shown(json.loads(written.body))) == ["It barks."]
    assert "nearest" not in {each.keyword for each in written.caveats}
