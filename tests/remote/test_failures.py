"""Servers that are busy, broken, slow or careless."""

import asyncio
import socket
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from maskscope.domain.errors import ServerError
from maskscope.domain.events import Received, Rewound
from maskscope.domain.outcome import Finish
from maskscope.domain.servers import ServerChoice
from maskscope.remote.failures import seconds_to_wait
from maskscope.runs.recording import Recording
from tests.support.mock_server import CUT, HOLD, Reply, delta, event, listing, page, refusal, stream
from tests.support.server_runs import BERLIN, CITY, follow, server_request

UNIQUE = {"type": "array", "items": {"type": "integer"}, "uniqueItems": True}


def test_a_429_is_waited_out_for_as_long_as_it_asks(ask, server):
    server.answer(refusal(429, "Slow down", Retry_After="0.3"), stream(BERLIN))
    ran = ask(server.url)
    assert ran.outcome.valid
    assert "The server answered 429: Slow down. Retry 1 of 4 in 0.3 s." in ran.said


def test_a_wait_past_the_cap_is_shortened_and_reported(ask, server, monkeypatch):
    monkeypatch.setattr("maskscope.remote.rate_limiter.LONGEST_ASKED_WAIT", 0.1)
    server.answer(refusal(503, "Later", Retry_After="3600"), stream(BERLIN))
    assert "a wait of 3,600 s. Maskscope waits 0.1 s at most." in ask(server.url).said


def test_retry_after_may_be_a_date_or_nonsense():
    tomorrow = format_datetime(datetime.now(UTC) + timedelta(days=1), usegmt=True)
    assert seconds_to_wait(tomorrow) == pytest.approx(86_400, abs=600)
    assert seconds_to_wait("Sun, 06 Nov 1994 08:49:37 GMT") == seconds_to_wait("-5") == 0
    assert {seconds_to_wait(text) for text in ("", "soon", "nan", "inf")} == {None}


def test_a_500_is_retried_so_many_times_and_its_message_shown(ask, server):
    server.answer(refusal(500, "Out of\nmemory\x1b"))
    error = ask(server.url, retries=2).error
    assert isinstance(error, ServerError)
    assert error.message == "The server answered 500: Out of memory. It was tried 3 times."
    assert len(server.posts) == 3


@pytest.mark.parametrize(
    "body",
    [{"error": "No good"}, {"object": "error", "message": "No good"}, {"detail": "No good"}],
)
def test_a_400_is_not_retried(ask, server, body):
    server.answer(page(body, 400))
    assert ask(server.url).error.message == "The server answered 400: No good."
    assert len(server.posts) == 1


@pytest.mark.parametrize(
    "ending",
    [
        [CUT],
        [],
        ["data: [DONE]\n\n"],
        ['data: {"choi'],
        [delta("abort")],
        [event({"error": {"code": 500, "message": "Boom"}})],
        ['error: {"code": 500, "message": "Boom"}\n\n'],
    ],
)
def test_a_cut_stream_is_retracted_however_valid_it_looks(ask, server, ending):
    cut = Reply([delta(content='{"city": "Bonn"}'), *ending])
    server.answer(cut, stream(BERLIN))
    ran = ask(server.url)
    kinds = [type(each) for each in ran.events if isinstance(each, Received | Rewound)]
    assert (ran.outcome.text, kinds) == (BERLIN, [Received, Rewound, Received])
    server.answer(cut)
    failed = ask(server.url, retries=0)
    assert isinstance(failed.error, ServerError)
    assert not failed.recording.chunks


def test_a_cut_after_the_ending_loses_nothing(ask, server):
    server.answer(Reply([delta("stop", content=BERLIN), CUT]))
    assert ask(server.url, retries=0).outcome.valid


def test_a_server_that_stays_on_the_line_after_its_reply_is_left(ask, server, loop):
    server.answer(Reply([*stream(BERLIN).parts, HOLD]))
    assert ask(server.url).outcome.valid
    assert loop.run(asyncio.to_thread(server.client_left.wait, 30))


def test_silence_times_out(ask, server):
    server.answer(Reply([delta(content="{"), HOLD]))
    assert "sent nothing for 0.2 s" in ask(server.url, timeout=0.2, retries=0).error.message


def test_a_reply_without_end_is_dropped(ask, server):
    server.answer(Reply(["data: " + "x" * (5 << 20)]))
    assert "exceeded 4 MB" in ask(server.url, task={"max_tokens": 1}).error.message


def test_stop_closes_the_connection_and_keeps_the_text(server, loop, runner):
    async def stop_early():
        run = runner.start(Recording(server_request(server.url), "Test"))
        async for each in run:
            if isinstance(each, Received):
                run.stop()
        return run.recording.branch.outcome

    server.answer(Reply([delta(content='{"ci'), HOLD]))
    outcome = loop.run(stop_early())
    assert (outcome.text, outcome.finish) == ('{"ci', Finish.STOPPED)
    assert loop.run(asyncio.to_thread(server.client_left.wait, 30))


def test_a_server_that_is_not_listening_is_named(ask):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{deaf.getsockname()[1]}"
        assert ask(host, retries=0).error.message == f"The server at {host} cannot be reached."


def test_a_wrong_address_is_named(ask, server, loop, runner):
    server.pages = {}
    with pytest.raises(ServerError, match="no list of models"):
        loop.run(runner.servers.discover_server(ServerChoice(url=server.url)))
    server.answer(refusal(404, "Not found"))
    assert "Check the address" in ask(server.url).error.hint
    server.answer(Reply(["<html>"], 200, {"Content-Type": "text/html"}))
    assert "a web page" in ask(server.url, kind="vllm", model="m").error.message


@pytest.mark.parametrize(
    ("text", "ending", "cause"),
    [
        ("[1, 2]", "stop", None),
        ("Sure! Here it is.", "stop", "ignored"),
        ('["a", "a"]', "stop", "ignored"),
        ("[1, 1]", "stop", "unenforced"),
        ("[1, ", "length", None),
        ("Sure! Here it", "length", "ignored"),
    ],
)
def test_an_ignored_constraint_is_told_from_a_dropped_keyword_and_from_a_cut(
    ask, server, text, ending, cause
):
    server.answer(stream(text, ending=ending))
    ran = ask(server.url, UNIQUE, kind="llamacpp")
    assert (ran.outcome.lapse and ran.outcome.lapse.cause) == cause
    assert ran.outcome.valid == (text == "[1, 2]")
    assert "`uniqueItems`" in ran.said


@pytest.mark.parametrize(("version", "path"), [("", "/v1"), ("/v3", "/v3")])
def test_a_server_needs_no_list_of_models(ask, server, version, path):
    server.pages = {"/v1/models": refusal(501, "No GET")}
    server.answer(stream(BERLIN))
    ran = ask(server.url + version)
    assert ran.outcome.valid and "does not list its models" in ran.said
    assert server.posts[0].path == f"{path}/chat/completions"
    assert server.posts[0].body["response_format"]["json_schema"]["schema"] == CITY


def test_a_server_of_no_known_kind_is_not_held_to_openais_limits(ask, server):
    server.pages = {"/v1/models": listing("someone")}
    server.answer(stream("[1]"), stream("Sure!"))
    assert "strict mode" not in ask(server.url, UNIQUE).said
    lapse = ask(server.url, "[0-9]+", "regex").outcome.lapse
    assert server.posts[1].body["structured_outputs"] == {"regex": "[0-9]+"}
    assert lapse.cause == "ignored" and "`structured_outputs`" in lapse.message


def test_a_violation_under_a_dropped_condition_is_reported_as_unenforced(ask, server):
    server.answer(stream(BERLIN))
    schema = {
        **CITY,
        "if": {"required": ["city"]},
        "then": {"properties": {"city": {"maxLength": 3}}},
    }
    assert ask(server.url, schema, kind="llamacpp").outcome.lapse.cause == "unenforced"


def test_a_run_without_the_constraint_blames_no_server(server, loop, runner):
    server.answer(stream("Berlin."))
    ran = loop.run(follow(runner, server_request(server.url).replace(constrained=False)))
    assert (ran.outcome.valid, ran.outcome.lapse) == (False, None)
    assert "structured_outputs" not in server.posts[0].body
