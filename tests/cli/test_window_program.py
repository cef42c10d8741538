import sys

import pytest

from maskscope.cli import main, window


@pytest.mark.parametrize("arguments", [[], ["berlin"]])
def test_without_a_command_the_window_opens(monkeypatch, arguments):
    opened = []
    monkeypatch.setattr(window, "_open", opened.append)
    main._maskscope(arguments, standalone_mode=False)
    assert opened == (arguments or [None])


def test_without_standard_streams_a_missing_file_is_still_reported(monkeypatch):
    alerts = []
    monkeypatch.setattr(window, "_alert", alerts.append)
    monkeypatch.setattr(sys, "argv", ["maskscope-window", "nowhere.json"])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    with pytest.raises(SystemExit, match=r"^2$"):
        window.main()
    with sys.stderr:
        assert not sys.stdout.isatty()
    assert "`nowhere.json`" in alerts[0]
