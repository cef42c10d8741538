"""Each server's address, request and stream, as its source or documentation has them."""

import json

import pytest

from maskscope.documents.history import History
from maskscope.domain.errors import InputError
from maskscope.domain.exports import WriteRequest
from maskscope.domain.outcome import Finish
from maskscope.domain.request import OutputPrefix, Sampling
from maskscope.domain.steps import thought_text
from maskscope.export.page import trace_page
from maskscope.remote.discovery import chat_url
from maskscope.runs.recording import BranchPoint
from tests.support.mock_server import MODEL, Reply, delta, listing, odds, page, refusal, stream
from tests.support.server_runs import BERLIN, CITY, follow, server_request

TOOLS = [{"type": "function", "function": {"name": "go", "parameters": CITY}}]


def ollama(*lines):
    return Reply(
        [json.dumps(line) + "\n" for line in lines], 200, {"Content-Type": "application/x-ndjson"}
    )


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions", "/v1/models"])
def test_an_address_may_end_in_any_usual_way(ask, server, ending):
    server.answer(stream(BERLIN))
    assert ask(server.url.removeprefix("http://") + ending).outcome.valid
    assert [each.path for each in server.asked] == ["/v1/models", "/v1/chat/completions"]


@pytest.mark.parametrize(
    ("address", "kind", "path", "expected"),
    [
        ("/v1beta/openai", "openai", "/v1/chat/completions", "/v1beta/openai/chat/completions"),
        ("/api/v1", "openai", "/v1/chat/completions", "/api/v1/chat/completions"),
        ("/llm", "vllm", "/v1/chat/completions", "/llm/v1/chat/completions"),
        ("/v1", "ovms", "/v3/chat/completions", "/v3/chat/completions"),
        ("/v1", "ollama", "/api/chat", "/api/chat"),
    ],
)
def test_a_prefix_in_the_address_is_kept(address, kind, path, expected):
    assert chat_url("https://v1.test" + address, kind, path) == "https://v1.test" + expected


def test_what_is_sent_is_the_exported_body_with_streaming(ask, server, loop, runner):
    server.answer(stream(BERLIN))
    ran = ask(server.url, task={"sampling": Sampling(temperature=0.7)})
    exported = loop.run(runner.grammar.ask(WriteRequest(ran.recording.request.task, "vllm", MODEL)))
    sent = server.posts[0].body
    assert sent.items() > json.loads(exported.body).items()
    assert sent["structured_outputs"] == {"json": CITY}
    assert (sent["stream"], sent["seed"]) == (True, ran.recording.started.seed)


def test_only_the_probabilities_that_came_are_recorded_and_they_survive_the_history(
    ask, server, tmp_path
):
    server.answer(
        stream(
            delta(reasoning="Hm.", logprobs=[odds("Hm.", 0.5)]),
            delta(content='{"city":', logprobs=[odds('{"', 0.25, Sure=0.5), odds('city":', 1)]),
            delta(content=' "Ber', logprobs=[odds("other text", 0.5)]),
            'lin"}',
        )
    )
    ran, history = ask(server.url), History(tmp_path)
    trace = history.load(history.add(ran.recording.trace()).id)
    pieces = trace.branches[0].pieces
    assert (trace, trace.nodes) == (ran.recording.trace(), ())
    assert (ran.outcome.text, thought_text(pieces)) == (BERLIN, "Hm.")
    assert [piece.probability for piece in pieces] == pytest.approx([0.5, 0.25, 1, None, None])
    assert [each.data for each in pieces[1].alternatives] == [b"Sure"]
    assert "25.0%, as reported" in trace_page(trace)
    assert "probability allowed" not in trace_page(trace)
    with pytest.raises(InputError, match="need a local model"):
        BranchPoint(trace, 0, 1).request()


def test_a_stream_may_break_anywhere_and_hold_any_character(ask, server):
    text = '{"city": "北\u2028京\x85"}'
    data = (": ping\n\n" + "".join(stream(text).parts)).replace("\n", "\r\n").encode()
    server.answer(Reply([data[at : at + 7] for at in range(0, len(data), 7)]))
    assert ask(server.url).outcome.text == text


def test_ovms_is_found_under_v3_and_not_asked_for_probabilities(ask, server):
    server.pages = {"/v3/models": listing("OVMS")}
    server.answer(stream(BERLIN))
    ran = ask(server.url)
    assert ran.outcome.valid
    assert ran.recording.started.model.device.startswith("OpenVINO Model Server at")
    assert server.posts[0].path == "/v3/chat/completions"
    assert server.posts[0].body.keys() & {"response_format", "logprobs"} == {"response_format"}


@pytest.mark.parametrize(
    ("reason", "finish"), [("stop", Finish.COMPLETE), ("length", Finish.LENGTH)]
)
def test_ollama_is_spoken_to_in_its_own_api(ask, server, reason, finish):
    server.pages = {"/v1/models": listing("library"), "/api/tags": page({"models": []})}
    server.answer(
        ollama(
            {"message": {"content": "", "thinking": "So."}, "done": False},
            {"message": {"content": BERLIN}, "done": False, "logprobs": [odds(BERLIN, 0.5)]},
            {"message": {"content": ""}, "done": True, "done_reason": reason, "eval_count": 9},
        )
    )
    ran, (post,) = ask(server.url), server.posts
    assert (post.path, post.body["format"], post.body["stream"]) == ("/api/chat", CITY, True)
    assert (ran.outcome.text, ran.outcome.finish, ran.outcome.stats.tokens) == (BERLIN, finish, 9)
    assert [piece.probability for piece in ran.recording.chunks] == [None, pytest.approx(0.5)]


def test_an_unknown_server_gets_the_openai_shape_and_need_not_stream(ask, server):
    server.pages = {"/v1/models": listing("someone", "first", "second")}
    server.answer(page({"choices": [{"message": {"content": BERLIN}, "finish_reason": "stop"}]}))
    ran = ask(server.url)
    assert ran.outcome.valid
    assert server.posts[0].body["response_format"]["type"] == "json_schema"
    assert "The first, `first`, is in use" in ran.said
    assert "did not count its tokens" in ran.said


def test_the_parts_of_a_tool_call_are_joined_and_judged(ask, server):
    def part(**function):
        return delta(tool_calls=[{"index": 0, "function": function}])

    parts = part(name="go", arguments=""), part(arguments='{"city": '), part(arguments="1}")
    server.answer(stream(*parts, ending="tool_calls"))
    outcome = ask(server.url, TOOLS, "tools", kind="openai", model=MODEL).outcome
    assert json.loads(outcome.text) == {"name": "go", "arguments": {"city": 1}}
    assert [each.pointer for each in outcome.violations] == ["/arguments/city"]
    assert [each.path for each in server.asked] == ["/v1/chat/completions"]


def test_a_server_that_refuses_probabilities_is_asked_without_them_from_then_on(ask, server):
    refused = refusal(400, "logprobs is not supported with tools + stream")
    server.answer(lambda body: refused if "logprobs" in body else stream(BERLIN))
    assert all(ask(server.url, retries=0).outcome.valid for _ in range(2))
    assert ["logprobs" in each.body for each in server.posts] == [True, False, False]


def test_a_model_that_refuses_a_temperature_is_asked_without_it_and_the_user_is_told(ask, server):
    refused = refusal(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    server.answer(lambda body: refused if "temperature" in body else stream(BERLIN))
    for _ in range(2):
        ran = ask(server.url, retries=0)
        assert ran.outcome.valid and "The model refuses `temperature`" in ran.said
    assert ["temperature" in each.body for each in server.posts] == [True, False, False]


def test_a_temperature_out_of_range_stays_an_error(ask, server):
    server.answer(refusal(400, "Invalid 'temperature': above the maximum of 2."))
    assert "above the maximum" in ask(server.url).error.message and len(server.posts) == 1


def test_a_prompt_past_ollamas_context_names_the_remedy(ask, server):
    server.answer(refusal(400, "the input length exceeds the context length"))
    assert "--server-context" in ask(server.url, kind="ollama", model="m", context=64).error.hint
    assert server.posts[0].body["options"]["num_ctx"] == 64


def test_what_a_server_cannot_do_is_refused_before_anything_is_generated(ask, server, loop, runner):
    request = server_request(server.url)
    stepped = loop.run(follow(runner, request, paused=True))
    prefixed = loop.run(follow(runner, request.replace(start=OutputPrefix(typed="{"))))
    assert "stepped through" in stepped.error.message
    assert "prefix" in str(prefixed.error)
    assert "thinks first" in ask(server.url, task={"think": 8}).error.message
    assert isinstance(ask(server.url, "a+", "regex", kind="ollama").error, InputError)
    assert not server.posts
