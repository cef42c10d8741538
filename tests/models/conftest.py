import asyncio
import shutil

import pytest

from maskscope.models.acquire import acquire
from maskscope.models.manifest import MANIFEST
from maskscope.models.store import ModelStore


@pytest.fixture
def store(scratch_home):
    return ModelStore(scratch_home)


@pytest.fixture
def events():
    return []


@pytest.fixture
def get(store, events, hub):
    def get(name, weights=None):
        return asyncio.run(acquire(store, str(name), weights, events.append))

    return get


@pytest.fixture
def ir_folder(tiny_qwen, tmp_path):
    """IR that the test may change, as a user's own folder."""
    folder = tmp_path / "my modèle"
    return shutil.copytree(tiny_qwen, folder, ignore=shutil.ignore_patterns(MANIFEST)).resolve()


@pytest.fixture
def source_folder(tiny_qwen_source, tmp_path):
    """Safetensors that the test may change."""
    return shutil.copytree(tiny_qwen_source, tmp_path / "source").resolve()
