"""From no model at all to a running example, against a hub on loopback."""

import pytest
from PySide6.QtWidgets import QPushButton

from maskscope.models.catalogue import DEFAULT, FALLBACK
from maskscope.models.folders import size_text
from maskscope.runs.runner import Runner
from tests.support.window import press


@pytest.fixture
def runner(scratch_home):
    """Not the shared one, whose store must stay empty."""
    own = Runner(scratch_home)
    yield own
    own.close()


@pytest.fixture
def published(hub, tiny_qwen):
    hub.publish(DEFAULT, tiny_qwen)
    hub.publish(FALLBACK, tiny_qwen)
    return hub


def test_one_click_gets_the_offered_model_and_runs_the_example(window, launch, published, until):
    card = window.welcome
    window.warm_up()
    offer = until(lambda: card.offer)
    assert card.isVisible()
    assert offer.name == DEFAULT
    assert size_text(offer.download_bytes) in card.detail.message
    card.get_button.click()
    assert card.activity.isVisible()
    until(lambda: window.controller.view.outcome or window.banner.message)
    assert window.controller.view.steps, window.banner.message
    assert not card.isVisible()
    assert launch().models.installed.name == DEFAULT


def test_the_fall_back_is_announced_and_its_download_can_be_cancelled(window, published, until):
    published.refusals[DEFAULT] = (403, "")
    published.stalled = "openvino_model.bin"
    card = window.welcome
    card.find_model()
    assert until(lambda: card.offer).name == FALLBACK
    assert "403" in card.banner.message
    window.toolbar.run_button.click()
    until(lambda: published.was_asked_for("resolve/main/openvino_model.bin"))
    press(card.activity.findChildren(QPushButton), "Cancel")
    until(lambda: not any(window.models.store.staging.glob("*/")))
    assert card.get_button.isVisible()
    assert window.models.store.installed() == ()


def test_a_model_that_has_gone_brings_the_card_back(launch, tmp_path):
    window = launch(model=tmp_path / "gone")
    assert window.welcome.isVisible()
    assert "gone" in window.banner.message
