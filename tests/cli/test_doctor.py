"""`maskscope doctor`, on this computer and with injected faults."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from maskscope.doctor import system, system_libraries
from maskscope.doctor.calls import DeviceFacts
from maskscope.doctor.devices import check_devices
from maskscope.doctor.hardware import Accelerator, from_sysfs
from maskscope.doctor.report import CheckResult, report_text

CPU = DeviceFacts("CPU", "Some CPU")


def doctor(*arguments, **variables):
    command = [sys.executable, "-m", "maskscope", "doctor", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | variables, capture_output=True, encoding="utf-8"
    )


def problems(results):
    found = [result for result in results if result.status != "ok"]
    assert all(result.remedy for result in found)
    return {result.subject: result for result in found}


def test_it_reports_versions_devices_and_a_model_but_no_secret(tiny_qwen, scratch_home):
    secrets = {"HF_TOKEN": "secret", "https_proxy": "http://secret:secret@secret.test:1"}
    done = doctor("--model", tiny_qwen, "--json", **secrets)
    report = json.loads(done.stdout)
    checks = {check["subject"]: check for check in report["checks"]}
    assert (done.returncode, report["ok"]) == (0, True)
    assert {checks[name]["status"] for name in ("CPU", "Native code", "Model on CPU")} == {"ok"}
    assert checks["Model on CPU"]["detail"].endswith("tokens a second.")
    assert "openvino 20" in checks["Packages"]["detail"]
    assert "HTTPS_PROXY" in done.stdout and "HF_TOKEN" in done.stdout
    assert not any(text in done.stdout for text in ("secret", str(scratch_home), str(tiny_qwen)))


def test_a_library_that_crashes_or_does_not_load_is_named(tmp_path):
    (tmp_path / "openvino_genai.py").write_text("import os; os._exit(9)", encoding="utf-8")
    (tmp_path / "xgrammar.py").write_text("raise ImportError('DLL load failed')", encoding="utf-8")
    done = doctor(PYTHONPATH=os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]))
    assert done.returncode == 1
    assert "OpenVINO GenAI does not load: The test process exited with code 9" in done.stdout
    assert "XGrammar does not load: DLL load failed" in done.stdout


def test_a_model_that_is_not_installed_is_not_downloaded(hub):
    done = doctor("--model", "owner/name")
    assert (done.returncode, hub.requests) == (1, [])
    assert "maskscope models get owner/name" in done.stdout


@pytest.mark.parametrize(
    ("name", "value", "subject", "cause"),
    [
        ("https_proxy", "http://host:port", "Proxy", "not a usable"),
        ("all_proxy", "socks://host:1080", "Proxy", "not a usable"),
        ("SSL_CERT_FILE", "absent.pem", "Downloads", "no readable certificate"),
        ("HF_HUB_OFFLINE", "1", "Downloads", "turns downloads off"),
    ],
)
def test_a_bad_network_setting_is_named(monkeypatch, scratch_home, name, value, subject, cause):
    monkeypatch.setenv(name, value)
    assert cause in problems(system.check_system(scratch_home))[subject].detail


def test_a_data_folder_that_cannot_be_made_fails(tmp_path):
    (tmp_path / "file").touch()
    assert problems(system.check_system(tmp_path / "file" / "data"))["Disk"].status == "failed"


@pytest.mark.parametrize(("screen", "status"), [(True, "failed"), (False, "warning")])
def test_qts_libraries_are_required_only_with_a_screen(monkeypatch, scratch_home, screen, status):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(system_libraries, "_loads", lambda file: file != "libEGL.so.1")
    monkeypatch.setattr(system_libraries, "has_screen", lambda: screen)
    monkeypatch.setattr("shutil.which", lambda name: name == "apt-get")
    result = system._libraries()
    assert result.status == status and "libegl1" in result.remedy


def test_windows_needs_the_visual_cpp_runtime(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "base_prefix", str(tmp_path))
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    result = system._libraries()
    assert "msvcp140.dll" in result.detail and "VCRedist" in result.remedy
    (tmp_path / "System32").mkdir()
    for file in system_libraries.missing_visual_cpp():
        (tmp_path / "System32" / file).touch()
    assert system._libraries().status == "ok"


@pytest.mark.skipif(sys.platform != "linux", reason="the remedies are Linux's")
@pytest.mark.parametrize(
    ("accelerator", "remedy"),
    [
        (Accelerator("NPU", ""), "kernel has no driver"),
        (Accelerator("NPU", "intel_vpu", is_permitted=False), "usermod"),
        (Accelerator("NPU", "intel_vpu"), "linux-npu-driver"),
        (Accelerator("GPU", "xe"), "intel-opencl-icd"),
    ],
)
def test_hardware_that_openvino_does_not_list_has_its_remedy(accelerator, remedy):
    (result,) = problems(check_devices([CPU], [accelerator])).values()
    assert result.subject == accelerator.family and remedy in result.remedy


def test_a_device_is_shown_with_its_driver_or_its_error():
    devices = [DeviceFacts("GPU", "Intel Arc"), DeviceFacts("NPU", error="too old")]
    hardware = [Accelerator("GPU", "32.0.101"), Accelerator("NPU", "31.0")]
    gpu, npu = check_devices(devices, hardware)
    assert (gpu.status, gpu.detail) == ("ok", "Intel Arc, driver 32.0.101")
    assert npu.status == "failed" and "too old" in npu.detail


def test_only_intels_gpus_and_npus_are_read_from_sysfs(tmp_path):
    devices = (("0x8086", "0x120000"), ("0x10de", "0x030000"), ("0x8086", "0x020000"))
    for number, (vendor, kind) in enumerate(devices):
        folder = tmp_path / "sys/bus/pci/devices" / str(number)
        (folder / "accel/accel0").mkdir(parents=True)
        (folder / "vendor").write_text(vendor + "\n", encoding="ascii")
        (folder / "class").write_text(kind + "\n", encoding="ascii")
    assert list(from_sysfs(tmp_path)) == [Accelerator("NPU", "", is_permitted=False)]


def test_a_quoted_error_loses_the_users_folder_and_password():
    detail = f"{Path.home() / 'model'} or https://me:secret@host"
    assert report_text([CheckResult("Model", detail)]).endswith(f"~{os.sep}model or host\n")
