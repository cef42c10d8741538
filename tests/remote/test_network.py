"""TLS and proxies. Every connection is to a mock on loopback."""

import os
import ssl
import sys

import pytest

from tests.support.certificates import make_certificate
from tests.support.mock_server import serving, stream
from tests.support.server_runs import BERLIN

NAMED = {"kind": "vllm", "model": "m", "retries": 0}


@pytest.fixture(autouse=True)
def plain_environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


@pytest.fixture
def secure(tmp_path):
    _, tls = make_certificate(tmp_path)
    with serving(tls) as mock:
        mock.answer(stream(BERLIN))
        yield mock.url.replace("http:", "https:")


def test_an_unknown_certificate_is_refused_with_the_way_to_trust_it(ask, secure):
    error = ask(secure).error
    assert "certificate verify failed" in error.message and "_ssl.c" not in error.message
    assert "SSL_CERT_FILE" in error.hint


def test_a_certificate_that_the_user_trusts_is_taken(ask, secure, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "own.pem"))
    assert ask(secure).outcome.valid


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's store is a file")
def test_a_certificate_in_the_systems_store_is_taken(ask, secure, tmp_path, monkeypatch):
    nowhere = ssl.get_default_verify_paths()._replace(cafile=None, capath=None)
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: nowhere)
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [str(tmp_path / "own.pem")])
    assert ask(secure).outcome.valid


@pytest.mark.parametrize("name", ["missing.pem", "notes.txt", "."])
def test_a_file_without_certificates_is_named(ask, server, tmp_path, monkeypatch, name):
    (tmp_path / "notes.txt").write_text("No certificate.", encoding="utf-8")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / name))
    assert f"`SSL_CERT_FILE` names {tmp_path / name}" in ask(server.url).error.message


def test_https_to_a_plain_port_suggests_http(ask, server):
    assert "`http://`" in ask(server.url.replace("http:", "https:"), retries=0).error.hint


def test_a_proxy_carries_requests_for_other_hosts(ask, server, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    server.answer(stream(BERLIN))
    assert ask("http://llm.test", **NAMED).outcome.valid
    assert server.posts[0].path == "http://llm.test/v1/chat/completions"


@pytest.mark.parametrize("proxy", ["ftp://me:secret@127.0.0.1", "http://me:secret@127.0.0.1:x"])
def test_an_unusable_proxy_is_named_without_its_password(ask, server, monkeypatch, proxy):
    monkeypatch.setenv("HTTP_PROXY", proxy)
    error = ask("http://llm.test", **NAMED).error
    assert "HTTP_PROXY" in error.hint and "secret" not in error.message + error.hint
    server.answer(stream(BERLIN))
    assert ask(server.url).outcome.valid  # a server on this computer needs no proxy
