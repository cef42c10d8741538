"""The server over real sockets, on the tiny model and then on SmolLM2."""

import json
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import openai
import pydantic
import pytest
from openai.types.responses import Response, ResponseStreamEvent

from maskscope.domain.errors import InputError
from maskscope.domain.outcome import Finish
from maskscope.domain.serving import KEY_VARIABLE
from maskscope.serve.access import Access
from maskscope.serve.routes import MAX_BODY_BYTES
from maskscope.serve.server import HttpServer
from tests.support.engine import strict_object
from tests.support.serving import HELLO, Serving, eventually

JSON = {"Content-Type": "application/json"}
PARIS = [{"role": "user", "content": "What is the weather in Paris?"}]
WEATHER = {"name": "get_weather", "parameters": strict_object(city={"type": "string"})}
TOOLS = [{"type": "function", "function": WEATHER}]
RESPONSE_EVENT = pydantic.TypeAdapter(ResponseStreamEvent)


@pytest.fixture(scope="module")
def serving(tiny_qwen, tmp_path_factory):
    made = Serving(tiny_qwen, tmp_path_factory.mktemp("served"))
    yield made
    made.close()
    assert not made.warnings


@pytest.fixture
def tiny(serving, tiny_qwen):
    serving.use(tiny_qwen)
    return serving


@pytest.fixture
def smol(serving, smol_model):
    serving.use(smol_model)
    return serving


@contextmanager
def held(serving):
    """As a benchmark holds the queue."""
    serving.call(serving.runner.queue.acquire)
    try:
        yield
    finally:
        serving.call(serving.runner.queue.release)


@contextmanager
def connected(serving, **fields):
    """A client that sends its request, and leaves at the end of the block."""
    place, body = urlsplit(serving.url), json.dumps({"messages": HELLO, **fields})
    head = f"POST /v1/chat/completions HTTP/1.1\r\nHost: {place.netloc}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    with socket.create_connection((place.hostname, place.port)) as client:
        client.sendall((head + body).encode())
        yield client


def code_of(response):
    error = response.json()["error"]
    assert error.keys() == {"message", "type", "param", "code"}
    return response.status_code, error["code"]


def text_of(chunks):
    return "".join(chunk.choices[0].delta.content or "" for chunk in chunks if chunk.choices)


def test_one_model_is_listed_and_no_name_in_a_request_loads_another(tiny, tmp_path):
    (model,) = tiny.client.models.list()
    assert tiny.client.models.retrieve(model.id) == model and "/" not in model.id
    assert code_of(tiny.http.get("/models/other")) == (404, "model_not_found")
    for name in (str(tmp_path), "someone/something"):
        assert tiny.post(model=name, max_tokens=1).json()["model"] == model.id
        assert tiny.last_trace().request.model == tiny.session.options.model


def test_other_routes_and_methods_get_openais_shape(tiny):
    assert code_of(tiny.http.post("/completions")) == (404, "unknown_url")
    assert code_of(tiny.http.get("/chat/completions")) == (405, "unknown_url")


@pytest.mark.parametrize(
    "host",
    [
        "evil.example",
        "localhost.evil.example:1",
        "a@localhost",
        "[",
        "host.docker.internal.example",
    ],
)
def test_a_foreign_host_header_is_refused(tiny, host):
    assert code_of(tiny.http.get("/models", headers={"Host": host})) == (403, "forbidden_host")


@pytest.mark.parametrize("host", ["LOCALHOST:1", "[::1]:1", "127.0.0.1", "host.docker.internal:1"])
def test_any_name_of_this_machine_will_do_in_the_host_header(tiny, host):
    assert tiny.http.get("/models", headers={"Host": host}).is_success


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://localhost:1"])
def test_a_web_page_is_refused(tiny, origin):
    response = tiny.http.post("/chat/completions", json={}, headers={"Origin": origin})
    assert code_of(response) == (403, "forbidden_origin")


def test_a_body_that_is_not_declared_as_json_is_refused(tiny):
    body, plain = json.dumps({"messages": HELLO}), {"Content-Type": "text/plain"}
    assert tiny.http.post("/chat/completions", content=body, headers=plain).status_code == 415


def test_a_large_body_is_refused_with_or_without_its_length(tiny):
    body = b" " * (MAX_BODY_BYTES + 1)
    for content in (body, iter([body[:1000], body[1000:]])):
        response = tiny.http.post("/chat/completions", content=content, headers=JSON)
        assert code_of(response) == (413, "body_too_large")


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_an_address_that_is_not_loopback_needs_a_key(address, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, " ")
    with pytest.raises(InputError, match=KEY_VARIABLE):
        Access.for_address(address)
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    access = Access.for_address(address)
    assert not access.local and "sesame" not in repr(access)


def test_without_a_key_the_server_does_not_even_bind_another_address(monkeypatch):
    monkeypatch.delenv(KEY_VARIABLE, raising=False)
    monkeypatch.setattr(socket, "create_server", lambda *_, **__: pytest.fail("It tried to bind."))
    with pytest.raises(InputError, match="needs a key"):
        HttpServer(None, None, 0, "0.0.0.0")


def test_a_key_is_asked_for_and_never_logged(tiny, monkeypatch, caplog):
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    caplog.set_level(logging.INFO)
    locked = tiny.start_another()

    def status(authorization):
        headers = {"Authorization": authorization} if authorization else {}
        return tiny.http.get(f"{locked.url}/models", headers=headers).status_code

    try:
        wrong = [b"", b"Bearer", b"Bearer sesam", b"Basic sesame", "Bearer é".encode()]
        assert set(map(status, wrong)) == {401} and status("Bearer sesame") == 200
    finally:
        tiny.call(locked.close)
    assert "sesame" not in caplog.text
    with pytest.raises(httpx.ConnectError):
        status("")


@pytest.mark.parametrize("stream", [False, True])
def test_a_broken_constraint_gets_a_400_with_its_line(tiny, stream):
    response = tiny.post(guided_json=strict_object(a={"type": "strng"}), stream=stream)
    assert code_of(response) == (400, "invalid_constraint")
    message = response.json()["error"]["message"]
    assert "Line 5" in message and '`"type": "strng"`' in message


def test_a_prompt_past_the_context_has_openais_code(tiny):
    response = tiny.post([{"role": "user", "content": "z" * 600}], stream=True)
    assert code_of(response) == (400, "context_length_exceeded")


def test_the_token_limit_leaves_the_output_open(tiny):
    reply = tiny.post(guided_json=strict_object(key={"type": "string"}), max_completion_tokens=3)
    (choice,) = reply.json()["choices"]
    assert choice["finish_reason"] == "length" and "}" not in choice["message"]["content"]
    assert reply.json()["usage"]["completion_tokens"] == 3


def test_an_output_that_no_retry_fixes_is_an_error(tiny):
    one = {"type": "string", "pattern": "^a$"}
    schema = {"type": "array", "items": one, "minItems": 2, "maxItems": 2, "uniqueItems": True}
    assert code_of(tiny.post(guided_json=schema)) == (422, "invalid_output")
    with pytest.raises(openai.APIError, match="broke the constraint"):
        list(tiny.create(extra_body={"guided_json": schema}, stream=True))
    assert not tiny.last_trace().branches[0].outcome.valid


def test_a_stream_holds_a_guarded_value_and_nothing_else(tiny):
    picks = {"type": "array", "items": {"enum": list("abcde")}, "minItems": 5, "uniqueItems": True}
    schema = strict_object(note={"const": "你好 é"}, picks=picks | {"maxItems": 5})
    chunks = list(tiny.create(extra_body={"guided_json": schema}, stream=True))
    branch, deltas = tiny.last_trace().branches[0], [text_of([chunk]) for chunk in chunks]
    assert branch.retries and text_of(chunks) == branch.outcome.text
    assert sorted(json.loads(text_of(chunks))["picks"]) == list("abcde")
    assert any("[" in delta and "]" in delta for delta in deltas)
    assert not any("你" in delta and "é" in delta for delta in deltas)


def test_a_stop_text_ends_the_output_before_it(tiny):
    assert code_of(tiny.post(guided_regex="one, two", stop="two")) == (422, "invalid_output")
    free = tiny.create(max_tokens=30).choices[0].message.content
    stop = next(free[at : at + 3] for at in range(8, len(free)) if "\ufffd" not in free[at:][:3])
    (choice,) = tiny.create(max_tokens=30, stop=stop).choices
    assert (choice.message.content, choice.finish_reason) == (free.partition(stop)[0], "stop")
    assert text_of(tiny.create(max_tokens=30, stop=[stop], stream=True)) == choice.message.content


def test_a_seed_repeats_a_sample(tiny):
    def sample(seed):
        return tiny.create(temperature=1, seed=seed, max_tokens=12).choices[0].message.content

    assert sample(-5) == sample(-5) != sample(6)


def test_logprobs_match_the_text_and_are_the_same_in_a_stream(tiny):
    fields = {"logprobs": True, "top_logprobs": 3, "extra_body": {"guided_regex": "[a-z]{6}"}}
    (choice,) = tiny.create(**fields).choices
    tokens = choice.logprobs.content
    assert "".join(token.token for token in tokens) == choice.message.content
    assert all(len(t.top_logprobs) == 3 and t.logprob <= t.top_logprobs[0].logprob for t in tokens)
    streamed = (chunk.choices[0].logprobs for chunk in tiny.create(**fields, stream=True))
    assert [token for each in streamed if each for token in each.content] == tokens


def test_the_penalties_and_min_p_change_what_is_generated(tiny):
    def text(**fields):
        fields |= {"guided_regex": "[01]{12}"}
        return tiny.post(**fields).json()["choices"][0]["message"]["content"]

    assert 5 <= text(frequency_penalty=2).count("0") <= 7
    assert len(set(text(presence_penalty=-2))) == 1
    assert text(temperature=1, seed=1, min_p=0.999999) == text() != text(temperature=1, seed=1)


def response_events(serving, **fields):
    """The events of a streamed response, each checked against the official client's types."""
    reply = serving.http.post("/responses", json={"input": "Hello.", "stream": True, **fields})
    lines = [line for line in reply.text.splitlines() if line]
    events = [json.loads(line.removeprefix("data: ")) for line in lines[1::2]]
    assert lines[::2] == [f"event: {event['type']}" for event in events]
    assert [event["sequence_number"] for event in events] == list(range(len(events)))
    return list(map(RESPONSE_EVENT.validate_python, events))


def test_a_response_has_the_same_text_and_logprobs_whole_or_streamed(tiny):
    fields = {"top_logprobs": 2, "structured_outputs": {"regex": "[a-z]{3}你"}}
    reply = tiny.http.post("/responses", json={"input": "Hello.", **fields})
    whole, events = Response.model_validate(reply.json()), response_events(tiny, **fields)
    assert (
        whole.output_text
        == tiny.post(logprobs=True, **fields).json()["choices"][0]["message"]["content"]
    )
    assert list(dict.fromkeys(event.type.removeprefix("response.") for event in events)) == [
        *("created", "in_progress", "output_item.added", "content_part.added", "output_text.delta"),
        *("output_text.done", "content_part.done", "output_item.done", "completed"),
    ]
    assert "".join(getattr(event, "delta", "") for event in events) == whole.output_text
    (part,) = whole.output[0].content
    assert events[-1].response.output[0].content == [part]
    assert b"".join(bytes(token.bytes) for token in part.logprobs).decode() == part.text


def test_a_response_that_reaches_the_token_limit_is_incomplete(tiny):
    schema = strict_object(key={"type": "string"})
    text = {"format": {"type": "json_schema", "name": "n", "schema": schema}}
    last = response_events(tiny, text=text, max_output_tokens=3)[-1]
    assert (last.type, last.response.usage.output_tokens) == ("response.incomplete", 3)
    assert last.response.incomplete_details.reason == "max_output_tokens"


def test_each_call_in_a_response_is_an_item(tiny):
    tool = {"type": "function", "name": "f", "parameters": strict_object(n={"const": 0.5})}
    events = response_events(tiny, tools=[tool], tool_choice={"type": "function", "name": "f"})
    (call,) = events[-1].response.output
    assert (call.name, json.loads(call.arguments), call.status) == ("f", {"n": 0.5}, "completed")
    assert "".join(getattr(event, "delta", "") for event in events) == call.arguments


def test_a_failed_response_raises_in_the_official_client(tiny):
    one = {"type": "string", "pattern": "^a$"}
    schema = {"type": "array", "items": one, "minItems": 2, "maxItems": 2, "uniqueItems": True}
    text = {"format": {"type": "json_schema", "name": "n", "schema": schema}}
    with pytest.raises(openai.APIError, match="broke the constraint"):
        list(tiny.client.responses.create(model="m", input="Go.", text=text, stream=True))
    with pytest.raises(openai.BadRequestError) as caught:
        tiny.client.responses.create(model="m", input="z" * 600, stream=True)
    assert (caught.value.code, caught.value.param) == ("context_length_exceeded", "input")


def test_n_choices_are_the_answers_of_consecutive_seeds_whole_or_streamed(tiny):
    asked = {"temperature": 1, "extra_body": {"guided_regex": "[a-z]{4,12}"}, "logprobs": True}
    alone = [tiny.create(seed=7 + index, **asked) for index in range(3)]
    texts = [each.choices[0].message.content for each in alone]
    whole = tiny.create(seed=7, n=3, **asked)
    assert [(c.index, c.message.content) for c in whole.choices] == list(enumerate(texts))
    assert len(set(texts)) == 3 and whole.usage.prompt_tokens == alone[0].usage.prompt_tokens
    assert whole.usage.completion_tokens == sum(each.usage.completion_tokens for each in alone)

    usage = {"include_usage": True}
    *chunks, total = tiny.create(seed=7, n=3, stream=True, stream_options=usage, **asked)
    for index, text in enumerate(texts):
        own = [chunk for chunk in chunks if chunk.choices[0].index == index]
        assert text_of(own) == text and own[-1].choices[0].finish_reason == "stop"
    assert total.usage == whole.usage


def test_an_error_fails_all_of_a_requests_choices_at_once(tiny):
    assert code_of(tiny.post(n=4, guided_regex="a(")) == (400, "invalid_constraint")
    eventually(lambda: tiny.waiting == 0)


def test_twenty_at_once_each_get_their_own_answer_or_a_429(tiny, monkeypatch):
    monkeypatch.setattr("maskscope.serve.completion_service.MOST_WAITING", 16)

    def ask(number):
        return tiny.post(guided_json=strict_object(n={"const": number}))

    eventually(lambda: tiny.waiting == 0)
    with ThreadPoolExecutor(20) as threads, held(tiny):
        asked = [threads.submit(ask, number) for number in range(20)]
        eventually(lambda: sum(each.done() for each in asked) == 4)
    responses = dict(enumerate(each.result() for each in asked))
    answered = {number: each for number, each in responses.items() if each.is_success}
    assert len(answered) == 16
    for number, response in responses.items():
        if number in answered:
            assert json.loads(response.json()["choices"][0]["message"]["content"]) == {"n": number}
        else:
            assert code_of(response) == (429, "queue_full") and response.headers["Retry-After"]


@pytest.mark.parametrize("stream", [False, True])
def test_a_client_that_leaves_the_queue_is_never_run(tiny, stream):
    eventually(lambda: tiny.waiting == 0)
    with held(tiny):
        with connected(tiny, stream=stream):
            eventually(lambda: tiny.waiting == 1)
        eventually(lambda: tiny.waiting == 0)
    assert tiny.call(lambda: tiny.answered[-1].started) is None


def test_streaming_with_the_official_client(smol):
    usage = {"include_usage": True}
    first, *chunks, last, total = smol.create(stream=True, max_tokens=8, stream_options=usage)
    assert first.choices[0].delta.role == "assistant" and len(chunks) > 4
    assert last.choices[0].finish_reason == "length" and total.choices == []
    assert total.usage.total_tokens == total.usage.prompt_tokens + 8
    trace = smol.last_trace()
    assert text_of(chunks) == trace.branches[0].outcome.text and text_of(chunks).startswith("Hello")
    assert trace.request.served and smol.history.entries()[0].served


def test_parse_with_a_pydantic_class(smol):
    class Person(pydantic.BaseModel):
        name: str
        age: int

    messages = [{"role": "user", "content": "Marta is 41."}]
    reply = smol.client.chat.completions.parse(model="m", messages=messages, response_format=Person)
    assert reply.choices[0].message.parsed == Person(name="Marta", age=41)


def test_a_tool_call_streamed_or_not_and_the_turn_after_it(smol):
    fields = {"tools": TOOLS, "tool_choice": "required", "max_tokens": 40}
    (choice,) = smol.create(PARIS, **fields).choices
    with smol.client.chat.completions.stream(model="m", messages=PARIS, **fields) as stream:
        (streamed,) = stream.get_final_completion().choices
    for each in (choice, streamed):
        (call,) = each.message.tool_calls
        assert (each.finish_reason, each.message.content) == ("tool_calls", None)
        assert call.function.name == "get_weather"
        assert json.loads(call.function.arguments) == {"city": "Paris"}
    result = {"role": "tool", "tool_call_id": call.id, "content": "It is 18 degrees and sunny."}
    answer = {"type": "json_schema", "schema": strict_object(degrees={"type": "integer"})}
    fields |= {"tool_choice": "none", "response_format": answer}
    (choice,) = smol.create([*PARIS, streamed.message, result], **fields).choices
    assert json.loads(choice.message.content) == {"degrees": 18}


def test_a_response_with_a_call_and_a_parsed_answer_after_it(smol):
    class Weather(pydantic.BaseModel):
        degrees: int

    responses, tools = smol.client.responses, [{"type": "function", **WEATHER}]
    with responses.stream(model="m", input=PARIS, tools=tools, tool_choice="required") as stream:
        (call,) = stream.get_final_response().output
    assert (call.name, json.loads(call.arguments)) == ("get_weather", {"city": "Paris"})
    result = {"type": "function_call_output", "call_id": call.call_id}
    result["output"] = "It is 18 degrees and sunny."
    reply = responses.parse(model="m", input=[*PARIS, call, result], text_format=Weather)
    assert reply.output_parsed == Weather(degrees=18)


@pytest.mark.parametrize("stream", [False, True])
def test_a_run_stops_when_its_client_leaves(smol, stream):
    smol.create(max_tokens=1)
    eventually(lambda: smol.waiting == 0)
    recordings, start = [], smol.runner.start
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(smol.runner, "start", lambda each, _: recordings.append(each) or start(each))
        with connected(smol, guided_regex="[a-z ]+\\x01{4000}", stream=stream):
            eventually(lambda: recordings and recordings[0].steps)
    eventually(lambda: smol.waiting == 0)
    assert smol.last_trace().branches[0].outcome.finish is Finish.STOPPED


def test_a_run_is_diagnosed_once_no_client_waits(smol):
    for entry in smol.history.entries():
        smol.history.remove(entry.id)
    messages = [{"role": "user", "content": "Marta lives in Berlin. Give her city as JSON."}]
    smol.post(messages, guided_json=strict_object(city={"enum": ["Dublin", "Munich"]}))
    insight = eventually(lambda: smol.last_trace().branches[0].insight)
    assert any("Berlin" in diagnosis.message for diagnosis in insight.diagnoses)
