"""A key reaches its own server, and nothing else."""

import logging
import pickle

import keyring
import pytest
from keyring.backends import fail

from maskscope.batches.experiments import variants
from maskscope.batches.spec import BatchSpec
from maskscope.documents.traces import TRACES
from maskscope.domain.errors import InputError, StorageError
from maskscope.domain.servers import ServerChoice, server_address
from maskscope.export.page import trace_page
from maskscope.remote.keys import delete_key, find_key, store_key
from tests.support.mock_server import Reply, delta, event, refusal, serving, stream
from tests.support.server_runs import BERLIN, SECRET, server_request


def test_a_kept_key_is_for_one_origin():
    store_key(ServerChoice(url="https://A.test:443/v1"), SECRET)
    assert find_key(ServerChoice(url="https://a.test")).secret == SECRET
    for other in ("http://a.test", "https://a.test:444", "https://a.test.b.test"):
        assert find_key(ServerChoice(url=other)) is None
    delete_key(ServerChoice(url="https://a.test"))
    assert find_key(ServerChoice(url="https://a.test")) is None


def test_openais_variable_goes_only_to_openai(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    assert find_key(ServerChoice(url="https://api.openai.com/v1")).secret == SECRET
    for other in ("http://api.openai.com", "https://api.openai.com.b.test", "localhost:1"):
        assert find_key(ServerChoice(url=other, kind="openai")) is None


def test_the_usual_variable_comes_last_and_a_refusal_tells_of_it(ask, server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", SECRET)
    server.answer(refusal(401, "Who are you?"))
    hint = ask(server.url).error.hint
    assert "`MASKSCOPE_API_KEY`" in hint and "`OPENAI_API_KEY` goes only to OpenAI" in hint
    monkeypatch.setenv("MASKSCOPE_API_KEY", "usual")
    assert ask(server.url).error.hint == "The key came from `MASKSCOPE_API_KEY`."
    store_key(ServerChoice(url=server.url), "kept")
    ask(server.url)
    assert [each.key for each in server.posts] == [None, "Bearer usual", "Bearer kept"]


def test_without_a_keyring_runs_go_on_and_keeping_a_key_says_why_not():
    keyring.set_keyring(fail.Keyring())
    assert find_key(ServerChoice(url="a.test")) is None
    with pytest.raises(StorageError, match=r"no system keyring.*environment variable"):
        store_key(ServerChoice(url="a.test"), SECRET)


@pytest.mark.parametrize(
    "url", ["http://me:{}@a.test", "a.test/v1?key={}", "a.test#{}", "a.test:{}", "ftp://{}"]
)
def test_an_address_that_holds_a_key_is_refused_and_not_repeated(url):
    for read in (server_address, lambda text: ServerChoice(url=text)):
        with pytest.raises((InputError, ValueError)) as caught:
            read(url.format(SECRET))
        assert SECRET not in str(caught.value)


def test_a_key_in_the_wrong_place_or_shape_is_not_repeated(ask, server, monkeypatch):
    monkeypatch.setenv("BROKEN", f"{SECRET}\nmore")
    for variable in (SECRET, "BROKEN"):
        error = ask(server.url, key_variable=variable).error
        assert isinstance(error, InputError)
        assert SECRET not in str(error)
    assert not server.asked


@pytest.mark.parametrize(
    "echo",
    [
        refusal(401, f"Wrong key {SECRET}"),
        refusal(500, "x" * 390 + SECRET),
        Reply([event({"error": f"Wrong key {SECRET}"})]),
        stream(f'{{"city": "{SECRET}"}}'),
    ],
)
def test_a_key_that_the_server_echoes_is_kept_nowhere(
    ask, server, echo, monkeypatch, tmp_path, caplog
):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MY_KEY", SECRET)
    server.answer(echo)
    ran = ask(server.url, key_variable="MY_KEY", retries=1)
    assert {each.key for each in server.asked} == {f"Bearer {SECRET}"}
    TRACES.save(tmp_path / "trace", ran.recording.trace())
    kept = (tmp_path / "trace").read_text(encoding="utf-8") + trace_page(ran.recording.trace())
    assert "[key]" in kept
    assert SECRET[:8] not in kept + repr(ran.events) + caplog.text
    assert SECRET[:8].encode() not in pickle.dumps(ran.events)  # this has the messages' arguments


@pytest.mark.parametrize("key", [SECRET, "short-key"])
def test_a_key_is_in_no_argument_of_a_stored_message(ask, server, key, monkeypatch, tmp_path):
    monkeypatch.setenv("MY_KEY", key)
    for echo in (
        refusal(401, f"Wrong key {key}"),
        refusal(307, "Moved", Location=f"{server.url}/{key}"),
        Reply([delta(content="{"), event({"error": f"Wrong key {key}"})]),
        Reply([delta("stop", refusal=f"Not with {key}")]),
    ):
        server.answer(echo)
        ran = ask(server.url, key_variable="MY_KEY", retries=1)
        TRACES.save(tmp_path / "trace", ran.recording.trace())
        stored = (tmp_path / "trace").read_text(encoding="utf-8")
        assert b"[key]" in pickle.dumps(ran.error.message.args)
        assert key not in stored and key.encode() not in pickle.dumps(ran.events)


def test_a_redirect_is_not_followed(ask, server):
    store_key(ServerChoice(url=server.url), SECRET)
    with serving() as other:
        other.answer(stream(BERLIN))
        server.answer(refusal(307, "Moved", Location=f"{other.url}/v1?token=private"))
        assert ask(server.url).error.message == f"The server redirects to {other.url}/v1."
    assert not other.asked


def test_a_batchs_file_chooses_neither_the_server_nor_the_key():
    theirs = server_request("https://theirs.test", model="big", key_variable="CLOUD_SECRET")
    job, mine = BatchSpec(variants=variants(theirs, ())), server_request("https://mine.test")
    assert job.for_resume(mine).variants[0].request.server == mine.server.replace(model="big")
    with pytest.raises(InputError, match=r"started on the server at theirs\.test"):
        job.for_resume(mine.replace(engine="traced", server=None))
