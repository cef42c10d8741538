import pytest

from maskscope.documents.presets import PRESETS, locate_preset
from tests.support.engine import EngineHarness


@pytest.fixture(scope="session")
def compiled(tmp_path_factory):
    return tmp_path_factory.mktemp("compiled")


@pytest.fixture(scope="session")
def smol(smol_model, compiled):
    return EngineHarness(smol_model, compiled)


@pytest.fixture(scope="session")
def qwen(tiny_qwen, compiled):
    return EngineHarness(tiny_qwen, compiled)


@pytest.fixture(scope="session")
def mistral(tiny_byte_fallback, compiled):
    return EngineHarness(tiny_byte_fallback, compiled)


@pytest.fixture(scope="session")
def berlin():
    return PRESETS.load(locate_preset("berlin")).task
