import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from PySide6.QtWidgets import QDialog

from studio.core.data import data_path
from studio.core.problems import ProblemError
from studio.core.user_data import HOME_VARIABLE
from studio.shell.request import Request
from studio.shell.single_instance import SingleInstance
from studio.shell.window.request_queue import RequestQueue
from tests.support.command_line import TRIPTYCH

PATIENCE_MS = 60_000
LEVEL = data_path("samples", "zwadrax", "01-steps.zwl")
ROOT = data_path("samples").parent


@pytest.fixture
def instance(qapp):
    with closing(SingleInstance()) as instance:
        yield instance


@pytest.fixture
def start():
    """`start(command…)` runs a process, which is killed if it outlives the test."""
    with ExitStack() as stack:

        def start_one(*command, **options):
            environment = os.environ | {"PYTHONPATH": str(ROOT)}
            process = stack.enter_context(subprocess.Popen(command, env=environment, **options))
            stack.callback(process.kill)
            return process

        yield start_one


def serve(window, instance):
    requests = RequestQueue(window)
    instance.requested.connect(requests.add)
    instance.listen()
    requests.start(Request())
    return requests


def open_names(window):
    return sorted(document.path.name for _, document in window.tabs.documents())


def test_later_starts_hand_their_files_to_the_window(qtbot, open_window, instance, start, tmp_path):
    names = ["a b.zwl", "уровень.zwl"]
    for name in names:
        shutil.copy(LEVEL, tmp_path / name)
    assert not instance.hand_over(Request())
    # They start before the first one listens, as when several files are opened at once.
    later = [start(*TRIPTYCH, name, cwd=tmp_path) for name in names]
    window = open_window("zwadrax")
    window.showMinimized()
    serve(window, instance)
    qtbot.waitUntil(lambda: open_names(window) == names, timeout=PATIENCE_MS)
    qtbot.waitUntil(lambda: [each.poll() for each in later] == [0, 0], timeout=PATIENCE_MS)
    assert not window.isMinimized()


@pytest.mark.parametrize("folder", ["short", "long" * 25])
def test_handing_over_loads_no_qt(qtbot, start, studio_home, monkeypatch, folder):
    monkeypatch.setenv(HOME_VARIABLE, str(studio_home / folder))
    script = "import sys, studio.app; sys.exit(studio.app.main() or 'PySide6' in sys.modules)"
    with closing(SingleInstance()) as instance:
        assert not instance.hand_over(Request())
        instance.listen()
        with qtbot.waitSignal(instance.requested, timeout=PATIENCE_MS) as handed:
            later = start(sys.executable, "-c", script, "--samples")
        qtbot.waitUntil(lambda: later.poll() is not None, timeout=PATIENCE_MS)
    assert handed.args[0].samples
    assert later.returncode == 0


def test_a_file_waits_until_a_dialog_is_answered(qtbot, open_window, instance, tmp_path):
    window = open_window("zwadrax")
    requests, dialog = serve(window, instance), QDialog(window)
    dialog.open()
    shutil.copy(LEVEL, tmp_path)
    requests.add(Request([tmp_path / LEVEL.name]))
    qtbot.wait(100)
    assert open_names(window) == []
    dialog.accept()
    qtbot.waitUntil(lambda: open_names(window) == [LEVEL.name], timeout=PATIENCE_MS)


def test_each_data_folder_has_its_own_studio(instance, tmp_path, monkeypatch):
    assert not instance.hand_over(Request())
    instance.listen()
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    with closing(SingleInstance()) as other:
        assert not other.hand_over(Request())


def test_a_studio_that_does_not_answer_is_named_and_not_joined_by_another(instance):
    assert not instance.hand_over(Request())
    instance.listen()
    with closing(SingleInstance()) as later, pytest.raises(ProblemError, match="does not answer"):
        later.hand_over(Request(), timeout=0.2)


def test_a_lock_with_no_studio_behind_it_does_not_keep_the_user_out(instance, studio_home):
    assert not instance.hand_over(Request())
    with closing(SingleInstance()) as later:
        assert not later.hand_over(Request(), timeout=1.5)  # past the age at which a lock is tried
    assert (studio_home / "studio.lock").exists()


def test_a_dead_studios_lock_goes_even_if_its_id_is_in_use(instance, studio_home):
    assert not instance.hand_over(Request())
    content = (studio_home / "studio.lock").read_bytes()
    instance.close()
    (studio_home / "studio.lock").write_bytes(content)
    assert not instance.hand_over(Request())
    instance.close()
    assert not (studio_home / "studio.lock").exists()


def test_a_studio_with_no_data_folder_still_starts(qapp, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path / "file" / "home"))
    with closing(SingleInstance()) as instance:
        assert not instance.hand_over(Request())
        instance.listen()
