"""The model manager, against a hub on loopback."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QPushButton

from maskscope.domain.errors import ModelError
from maskscope.models.catalogue import DEFAULT, ENTRIES, FALLBACK
from maskscope.models.folders import WEIGHTS
from maskscope.models.store import ModelStore
from maskscope_ui.models.manager import ModelManager


@pytest.fixture
def store(scratch_home):
    return ModelStore(scratch_home)


@pytest.fixture
def manager(qtbot, hub, store, tiny_qwen, tiny_qwen_source):
    hub.publish(DEFAULT, tiny_qwen)
    hub.publish(FALLBACK, tiny_qwen_source)
    dialog = ModelManager(store, None)
    qtbot.addWidget(dialog)
    dialog.open()
    yield dialog
    dialog.close()
    qtbot.wait(10)  # lets the cancelled tasks end


def press(widget, text):
    (found,) = (b for b in widget.findChildren(QPushButton) if b.text() == text and b.isVisible())
    found.click()


def enter(qtbot, manager, name):
    manager.name_field.setText(str(name))
    qtbot.keyClick(manager.name_field, Qt.Key.Key_Return)


def is_working(store):
    return any(path.is_dir() for path in store.staging.iterdir())


def test_the_catalogue_shows_sizes_from_the_hub(manager, until):
    # The rows are rebuilt when the converter's size arrives, so they are looked up each time.
    until(lambda: all(row.size_label.text() for row in manager.catalogue_rows.values()))
    sizes = {name: row.size_label for name, row in manager.catalogue_rows.items()}
    assert list(sizes) == [entry.name for entry in ENTRIES]
    assert sizes.pop(DEFAULT).text() == "1 MB"
    assert sizes.pop(FALLBACK).text() == "1 MB, then converted"
    assert {label.text() for label in sizes.values()} == {"unavailable"}


def test_a_model_is_downloaded_and_then_used(qtbot, manager, store):
    with qtbot.waitSignal(manager.changed, timeout=120_000):
        manager.catalogue_rows[DEFAULT].buttons["Get"].click()
        assert manager.activity.isVisible()
    assert list(manager.installed_rows) == [store.find(DEFAULT)]
    assert DEFAULT not in manager.catalogue_rows
    assert not manager.activity.isVisible()
    with qtbot.waitSignal(manager.chosen) as chosen:
        manager.banner.buttons[0].click()
    assert chosen.args == [store.find(DEFAULT)]
    assert not manager.isVisible()


@pytest.mark.parametrize("button", ["Cancel", "Close"])
def test_a_download_can_be_given_up(manager, hub, store, until, button):
    hub.stalled = WEIGHTS
    manager.get(DEFAULT)
    until(lambda: hub.was_asked_for(WEIGHTS) and "Downloading" in manager.activity.label.text())
    assert not manager.name_field.isEnabled()
    press(manager, button)
    until(lambda: not is_working(store))
    assert store.installed() == ()
    manager.open()
    assert manager.name_field.isEnabled()
    assert not manager.activity.isVisible()


def test_the_converter_is_offered_with_its_size_and_can_be_removed(tiny_converter, manager, until):
    manager.get(FALLBACK)
    question = until(lambda: manager.findChild(QMessageBox))
    assert "about 350 MB" in question.informativeText()
    assert not manager._store.converter.is_ready
    press(question, "Download")
    # This converter is installed, but lacks the packages that it would run.
    until(lambda: manager.converter_row and not manager.findChild(QMessageBox))
    assert manager._store.converter.is_ready
    manager.converter_row.buttons["Remove"].click()
    press(manager.findChild(QMessageBox), "Remove")
    until(lambda: manager.converter_row is None)
    assert not manager._store.converter.is_ready


def test_an_error_is_shown_as_text_and_the_name_is_kept(qtbot, manager, until):
    enter(qtbot, manager, "./<i>absent")
    assert "<i>absent" in until(lambda: manager.banner.message)
    assert "<i>" not in manager.banner.label.text()
    assert manager.name_field.text() == "./<i>absent"
    assert manager.isVisible()


def test_a_picked_gguf_file_is_listed(manager, tiny_gguf, until):
    press(manager, "GGUF file…")
    manager.findChild(QFileDialog).fileSelected.emit(str(tiny_gguf))
    (model,) = until(lambda: manager.installed_rows)
    assert model.path == tiny_gguf.resolve()
    assert list(manager.installed_rows[model].buttons) == ["Forget", "Use"]


def test_the_chosen_weights_are_the_ones_asked_for(qtbot, manager, until, monkeypatch):
    asked = []

    async def install(store, name, weights, *_):
        asked.append((name, weights))
        raise ModelError("Enough.")

    monkeypatch.setattr("maskscope_ui.models.manager.install", install)
    manager.weights_box.setCurrentText("int4 for the NPU")
    enter(qtbot, manager, "owner/name")
    until(lambda: manager.banner.message)
    assert asked == [("owner/name", "int4-npu")]


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", True), ("Remove", False)])
def test_removal_waits_for_confirmation(manager, until, answer, kept):
    manager.get(DEFAULT)
    ((model, row),) = until(lambda: manager.installed_rows).items()
    row.buttons["Remove"].click()
    assert model.path.exists()
    press(manager.findChild(QMessageBox), answer)
    assert model.path.exists() == kept
    assert bool(manager.installed_rows) == kept
