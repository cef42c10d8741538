"""Models in the user's own folders and files."""

import os
import shutil
import subprocess
import sys

import openvino_genai
import pytest

from maskscope.domain.errors import ModelError
from maskscope.domain.events import Progress
from maskscope.models import folders
from maskscope.models.convert import group_size
from maskscope.models.names import Repository, origin_of


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def generates(folder):
    pipeline = openvino_genai.LLMPipeline(folder, "CPU")
    prompt = pipeline.get_tokenizer().encode("Hello")
    return len(pipeline.generate(prompt, max_new_tokens=3, ignore_eos=True).tokens[0]) == 3


def test_ir_is_used_where_it_is_and_then_listed(get, store, events, ir_folder):
    model = get(ir_folder)
    assert (model.path, model.title, model.external) == (ir_folder, "my modèle · int8", True)
    assert events == []
    assert store.installed() == (model,)


def test_removing_a_folder_of_the_users_only_forgets_it(get, store, ir_folder):
    before = contents(ir_folder)
    store.remove(get(ir_folder).name)
    assert store.installed() == ()
    assert contents(ir_folder) == before


def test_a_remembered_folder_that_has_gone_is_not_listed(get, store, ir_folder):
    get(ir_folder)
    shutil.rmtree(ir_folder)
    assert store.installed() == ()


def test_a_gguf_file_is_found_as_it_is(store, tiny_gguf):
    model = store.find(str(tiny_gguf))
    assert (model.path, model.title) == (tiny_gguf.resolve(), "tiny-llama · gguf")


def test_ir_without_a_tokenizer_gets_one_in_the_store(get, store, ir_folder):
    for file in folders.OPENVINO_TOKENIZER:
        (ir_folder / file).unlink()
    before = contents(ir_folder)
    model = get(ir_folder)
    assert model.path.parent == store.root
    assert generates(model.path)
    store.remove(model.name)
    assert contents(ir_folder) == before


def test_safetensors_are_converted_once_until_they_change(get, hub, store, events, source_folder):
    model = get(source_folder, "int4")
    assert (model.title, model.weights, model.suits_npu) == ("source · int4", "int4", False)
    assert folders.compression(model.path).precision == "int4"
    assert generates(model.path)
    assert hub.requests == []
    fractions = [
        e.fraction for e in events if isinstance(e, Progress) and "Converting" in e.message
    ]
    assert len(fractions) > 2
    assert fractions == sorted(fractions)

    events.clear()
    assert get(source_folder) == model
    assert events == []
    assert store.find(model.name, "int8") is None

    os.utime(source_folder / "model.safetensors", (1e9, 1e9))
    assert store.find(model.name) is None
    shutil.rmtree(source_folder)
    assert store.find(model.name) == model


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("openvino_model.bin", None, "`openvino_model.bin` is missing"),
        ("openvino_model.bin", b"cut", "`openvino_model.bin` is truncated"),
        ("openvino_model.xml", b"<net name=", "is truncated"),
        ("openvino_model.xml", None, "holds no language model"),
        ("config.json", b"[1, 2", "`config.json` is not a model's configuration"),
        ("config.json", b'{"architectures": ["BertForMaskedLM"]}', "is a `BertForMaskedLM`"),
    ],
)
def test_broken_ir_is_refused_with_its_cause(get, store, ir_folder, file, content, cause):
    (ir_folder / file).unlink()
    if content:
        (ir_folder / file).write_bytes(content)
    assert store.find(str(ir_folder)) is None
    with pytest.raises(ModelError, match=cause):
        get(ir_folder)


def test_cut_safetensors_are_named(get, store, source_folder):
    os.truncate(source_folder / "model.safetensors", 5000)
    with pytest.raises(ModelError, match=r"damaged: `model\.safetensors` cannot be read"):
        get(source_folder)
    assert store.installed() == ()


def test_code_that_comes_with_a_model_is_not_run(get, source_folder, tmp_path):
    ran = tmp_path / "ran"
    (source_folder / "own.py").write_text(f"open({str(ran)!r}, 'w')", encoding="utf-8")
    config = '{"model_type": "own", "auto_map": {"AutoConfig": "own.Config"}}'
    (source_folder / "config.json").write_text(config, encoding="utf-8")
    with pytest.raises(ModelError, match="never run"):
        get(source_folder)
    assert not ran.exists()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "No model was given"),
        ("./absent", "does not exist"),
        ("absent.gguf", "does not exist"),
        ("text.gguf", "has no GGUF header"),
        ("notes.txt", "is not a model"),
        ("pickled", "pickled weights"),
        ("https://example.org/owner/name", "is an address"),
        ("modelscope:a b", "not a ModelScope id"),
    ],
)
def test_a_bad_name_is_refused_without_the_network(get, hub, tmp_path, monkeypatch, name, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pickled").mkdir()
    for file in ("text.gguf", "notes.txt", "pickled/pytorch_model.bin"):
        (tmp_path / file).write_bytes(b"text")
    with pytest.raises(ModelError, match=cause):
        get(name)
    assert hub.requests == []


def test_a_folder_wins_over_a_hub_id_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert origin_of("owner/name") == Repository("owner/name")
    (tmp_path / "owner/name").mkdir(parents=True)
    assert origin_of("owner/name") == tmp_path.resolve() / "owner/name"


def test_a_models_own_file_stands_for_its_folder(ir_folder):
    assert origin_of(f' "{ir_folder / folders.GRAPH}" ') == ir_folder


@pytest.mark.parametrize(
    ("widths", "weights", "size"),
    [
        ({2048, 8192}, "int4", 128),
        ({576, 1536}, "int4", 64),
        ({100, 200}, "int4", -1),
        ({2048, 8192}, "int4-npu", 128),
        ({576, 1536}, "int4-npu", -1),
    ],
)
def test_the_group_size_divides_every_layer(widths, weights, size):
    assert group_size(widths, weights) == size


def test_importing_the_store_loads_no_heavy_library():
    program = "import sys, maskscope.models.acquire; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"openvino", "torch", "transformers", "huggingface_hub"} & set(loaded)
