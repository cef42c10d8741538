"""A self-signed certificate for servers on loopback."""

import shutil
import ssl
import subprocess

import pytest


def make_certificate(folder):
    """The certificate's file, and a server's context that presents it."""
    if not shutil.which("openssl"):
        pytest.skip("openssl, which makes the certificate, is missing")
    options = "req -x509 -newkey rsa:2048 -nodes -keyout own.key -out own.pem -subj /CN=test"
    command = ["openssl", *options.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(folder / "own.pem", folder / "own.key")
    return folder / "own.pem", tls
