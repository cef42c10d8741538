from PySide6.QtWidgets import QApplication, QPushButton

from maskscope.documents.locations import home
from maskscope.documents.workloads import Workload
from maskscope.domain.model_calls import Device
from maskscope.domain.request import ModelChoice
from maskscope.session.session import Session
from maskscope_ui.models.benchmark import BenchmarkDialog
from tests.support.window import press

WORKLOAD = Workload(id="colour", source="red|blue", edited_source="red|green", prompt="Go")


def test_each_device_gets_its_timings_or_its_failure(qtbot, until, runner, tiny_qwen):
    devices = [Device("CPU", "Real"), Device("GPU.7", "Unplugged")]
    dialog = BenchmarkDialog(
        Session(home(), runner=runner), ModelChoice(name=str(tiny_qwen)), devices, [WORKLOAD]
    )
    qtbot.addWidget(dialog)
    dialog.open()
    dialog.repeats.setValue(1)
    dialog.with_batch.setChecked(False)
    dialog.start_button.click()
    assert "on the CPU. First run" in until(dialog.summary.text)

    dialog.device_box.setCurrentIndex(1)
    dialog.start_button.click()
    assert "no GPU.7" in until(lambda: dialog.banner.message)
    press(dialog.findChildren(QPushButton), "Copy")
    lines = QApplication.clipboard().text().splitlines()
    assert [line.split("\t")[:3] for line in lines[:2]] == [
        ["CPU", "colour", "First"],
        ["CPU", "colour", "Edited"],
    ]
