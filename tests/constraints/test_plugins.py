"""Tests with the example plug-in installed, along with plug-ins that fail in each way."""

import asyncio
import json
import os
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from maskscope.constraints import registry
from maskscope.constraints.plugins import NamedFilter
from maskscope.domain.calls import Check, Detect, Explain, ListInstalled, Validate
from maskscope.domain.errors import ConstraintError, PluginError
from maskscope.domain.kinds import KINDS, Kind
from maskscope.domain.request import ConstraintSpec
from maskscope.plugin import TokenFilter
from maskscope.workers.client import Worker
from tests.support.command import maskscope
from tests.support.plugins import FORM, install_example, install_faulty

FILLED = '{"name": "Al", "city": "Munich"}'


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    target = tmp_path_factory.mktemp("plugins")
    install_example(target)
    install_faulty(target)
    worker = Worker("maskscope.grammar_worker", "grammar worker")
    with pytest.MonkeyPatch.context() as patch, asyncio.Runner() as loop, closing(worker):
        patch.setenv("PYTHONPATH", str(target), prepend=os.pathsep)
        yield lambda call: loop.run(worker.ask(call))


def form(*plugins, source=FORM):
    return ConstraintSpec(kind="form", source=source, layout="free", plugins=plugins)


def test_what_loads_is_listed_and_the_rest_is_reported(ask):
    installed = ask(ListInstalled())
    assert installed.kinds[: len(KINDS)] == KINDS
    assert installed.kind("form").title == "Form"
    roles = {switch.name: switch.role for switch in installed.switches}
    assert (roles["no-blanks"], roles["no-shouting"]) == ("validator", "token filter")
    named = [failure.split("`")[1] for failure in installed.failures]
    assert named == ["not-a-plugin", "regex", "unimportable"]


def test_a_plugin_kind_is_detected_and_a_failing_one_is_skipped(ask):
    assert ask(Detect(FORM)) == ask(Detect("a = text", "a.form")) == "form"
    assert ask(Detect("a+")) == "regex"


def test_a_plugin_kind_points_into_the_users_text(ask):
    assert ask(Validate(form(), FILLED)) == ()
    assert ask(Explain(form(), b'{"name": "Al", "city": "', b"Ber")).span.line == 4
    with pytest.raises(ConstraintError, match="Line 2, column 1: Write a field"):
        ask(Check(form(source="a = text\nb")))


def test_a_validator_counts_only_when_it_is_switched_on(ask):
    blank = FILLED.replace("Al", "")
    assert ask(Validate(form(), blank)) == ask(Validate(form("no-blanks"), FILLED)) == ()
    (violation,) = ask(Validate(form("no-blanks"), blank))
    assert violation.message == "`no-blanks`: `name` is blank."


@pytest.mark.parametrize("name", ["faulty-validator", "unimportable", "never-installed", "form"])
def test_a_validator_that_fails_or_is_missing_never_passes_an_output(ask, name):
    (violation,) = ask(Validate(form(name), FILLED))
    assert f"`{name}`" in violation.message
    assert "not known to be valid" in violation.message


def test_why_masked_names_the_filter(ask):
    spec, prefix = form("no-shouting"), b'{"name": "A'
    assert ask(Explain(spec, prefix, b"l")).allowed
    why = ask(Explain(spec, prefix, b"L"))
    assert (why.allowed, why.plugin, why.pointer) == (False, "no-shouting", "/name")


def test_an_error_in_a_filter_or_a_kind_names_it(ask):
    with pytest.raises(PluginError, match=r"`faulty-filter` failed .*0 flags for 1"):
        ask(Explain(form("faulty-filter"), b"", b"{"))
    with pytest.raises(PluginError, match=r"`faulty-kind` failed \(ZeroDivisionError"):
        ask(Check(ConstraintSpec(kind="faulty-kind", source="a")))


def test_check_reads_a_plugin_kind_and_reports_what_is_missing(ask, tmp_path):
    (tmp_path / "a.form").write_text(FORM, encoding="utf-8")
    done = maskscope("check", tmp_path / "a.form", "--plugin", "gone", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["kind"], result["findings"][0]["keyword"]) == (
        0,
        "form",
        "gone",
    )
    assert "`unimportable`" in done.stderr


def test_explain_takes_a_filter_by_name(ask, tmp_path):
    (tmp_path / "a.regex").write_text("[A-Z]+", encoding="utf-8")
    options = ("--plugin", "no-shouting", "--prefix", "AB", "--token", "C")
    done = maskscope("explain", "--constraint", tmp_path / "a.regex", *options)
    assert done.stdout.startswith(
        "Masked. The grammar allows this token, but the token filter `no-"
    )


def test_a_filter_cannot_block_a_stop_token():
    nothing = TokenFilter("", lambda pieces: lambda output: np.zeros(len(pieces), bool))
    assert NamedFilter("nothing", nothing).prepare([b"a", b""])(b"").tolist() == [False, True]


def test_a_built_in_kind_that_cannot_load_is_reported_and_skipped(monkeypatch):
    monkeypatch.setattr(registry, "KINDS", (*KINDS, Kind("lost", "Lost", module="lost")))
    assert registry.detect_kind("a+") == "regex"
    (failure,) = registry.list_installed().failures
    assert "`lost`" in failure


def test_the_public_module_loads_no_native_model_code():
    code = "import sys, maskscope.plugin; print({'xgrammar', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
