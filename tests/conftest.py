"""Settings for every test, and the models that tests share."""

import os

import pytest
from hypothesis import HealthCheck, settings

import maskscope  # noqa: F401 (opts out of telemetry before any test imports openvino)
from tests.support import models
from tests.support.llama_server import llama_server  # noqa: F401 (a fixture)
from tests.support.mock_hub import hub  # noqa: F401 (a fixture)
from tests.support.tiny_converter import tiny_converter  # noqa: F401 (a fixture)

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
# Every test has a data folder of its own, and they all share one converter.
os.environ.setdefault("MASKSCOPE_CONVERTER", str(models.CACHE / "converter"))

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session", autouse=True)
def _session_home(tmp_path_factory):
    """Keeps fixtures that outlive one test away from the user's data too."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MASKSCOPE_HOME", str(tmp_path_factory.mktemp("session-home")))
        yield


@pytest.fixture(autouse=True)
def scratch_home(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MASKSCOPE_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def smol_model():
    """SmolLM2-135M-Instruct as int8 IR."""
    return models.converted("HuggingFaceTB/SmolLM2-135M-Instruct")


@pytest.fixture(scope="session")
def smol_360m_model():
    """SmolLM2-360M-Instruct as int8 IR."""
    return models.converted("HuggingFaceTB/SmolLM2-360M-Instruct")


@pytest.fixture(scope="session")
def tiny_qwen_source():
    """The safetensors that `tiny_qwen` is converted from."""
    return models.built("tiny-qwen")


@pytest.fixture(scope="session")
def tiny_qwen(tiny_qwen_source):
    """Random Qwen3 IR: padded logits, two stop tokens, a thinking template, a context of 512."""
    return models.converted(str(tiny_qwen_source))


@pytest.fixture(scope="session")
def tiny_byte_fallback():
    """Random Mistral IR: a vocabulary with `▁` and `<0xNN>`, and a sliding window of 16."""
    return models.converted(str(models.built("tiny-byte-fallback")))


@pytest.fixture(scope="session")
def tiny_gguf():
    """A random Llama as a `.gguf` file, with a byte-level vocabulary and a chat template."""
    return models.built("tiny-llama.gguf")
