import pytest

from maskscope.documents.locations import home
from maskscope.session.session import Session
from maskscope_ui.automaton.view import AutomatonView
from maskscope_ui.state.checker import Checker
from maskscope_ui.state.workspace import Workspace


@pytest.fixture
def drawn(qtbot, runner, until):
    """Type a regex, and return the view once its caption has some words."""
    workspace = Workspace()
    checker = Checker(Session(home(), runner=runner), workspace)
    view = AutomatonView(workspace, checker)
    qtbot.addWidget(view)
    view.resize(400, 240)
    view.show()

    def draw(source, words):
        workspace.edit_constraint(kind="regex", source=source)
        until(lambda: words in view.caption.message)
        return view

    yield draw
    checker.stop()


def test_the_state_of_the_output_is_highlighted(drawn):
    view = drawn("a北+", "3 states")
    assert view.canvas.current is None
    for prefix, state in [(b"", 0), (b"a", 1), ("a北".encode()[:-1], 1), ("a北北".encode(), 2)]:
        view.show_output(prefix, "a北+")
        assert view.canvas.current == state
    assert "may end here" in view.caption.message and not view.grab().isNull()
    view.show_output(b"ax", "a北+")
    assert "no transition for `x`" in view.caption.message
    drawn("a北", "has changed since")
    assert view.canvas.current is None


def test_a_long_machine_scrolls_to_the_highlighted_state(drawn):
    view = drawn("a{30}", "31 states")
    view.show_output(b"a" * 25, "a{30}")
    assert view.rect().contains(view.canvas.mapTo(view, view.canvas.centre_of(25).toPoint()))


def test_it_says_when_it_is_approximate_too_large_or_without_a_regex(drawn):
    assert drawn(r"([ab])\1", "Approximate").canvas.diagram.states
    assert not drawn("a{100}", "has 101 states and 100 transitions").canvas.diagram.states
    assert not drawn("(", "once it compiles").canvas.diagram.states
