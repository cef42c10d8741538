import pytest

from maskscope.constraints.tools.splitting import PlainText
from maskscope.domain.events import Committed, Finished, Rewound, Stepped
from maskscope.domain.outcome import Finish
from maskscope.domain.report import Violation
from maskscope.domain.steps import Role
from maskscope.runs.recording import Recording
from maskscope.serve.completion_request import parse_request
from maskscope.serve.completion_stream import CompletionDelta, CompletionEnd, CompletionStream
from tests.support.traces import STARTED, make_outcome, make_request, make_step

BROKEN = [Violation("It is repeated.", "/1")]


def follow(*events):
    recording = Recording(make_request(), "Test")
    stream = CompletionStream(parse_request(b'{"messages": [{"role": "user"}]}'), recording)
    updates = []
    for event in (STARTED, *events):
        recording.apply(event)
        updates += stream.follow(event)
    return updates[1:]


def step(text, **fields):
    return Stepped(make_step(text, **fields))


def test_only_whole_characters_of_committed_answer_steps_are_streamed():
    updates = follow(
        *(
            step("Hmm", role=Role.THOUGHT),
            step(b"a\xc3"),
            Committed(2),
            step(b"\xa9"),
            Committed(3),
        ),
        *(step("wrong"), Rewound(3, "No."), step("!"), Finished(make_outcome("aé!"))),
    )
    parts = [part for each in updates if isinstance(each, CompletionDelta) for part in each.parts]
    assert parts == [PlainText("a"), PlainText("é"), PlainText("!")]
    assert updates[-1] == CompletionEnd("stop", 3)


@pytest.mark.parametrize(
    ("finish", "code"),
    [
        (Finish.COMPLETE, "invalid_output"),
        (Finish.DEAD_END, "dead_end"),
        (Finish.STOPPED, "stopped"),
    ],
)
def test_a_bad_ending_is_an_error(finish, code):
    (error,) = follow(step("[1, 1]"), Finished(make_outcome("[1, 1]", finish, BROKEN)))
    assert error.code == code


def test_the_token_limit_is_no_error():
    assert follow(Finished(make_outcome("[1", Finish.LENGTH, BROKEN)))[-1].reason == "length"
