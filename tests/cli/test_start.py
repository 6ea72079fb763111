"""Starts the real studio in a process of its own, with a script that watches or breaks it."""

import shutil
import subprocess
import sys

from studio.core.data import data_path
from studio.core.fault_log import log_path

WATCHED_STUDIO = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from studio.app import main
from studio.shell.application import ensure_application

application = ensure_application()
timer = QTimer(interval=10, timeout=lambda: watch())
timer.start()
{script}
sys.exit(main({arguments}))
"""
READ_THE_DIALOG = """
def watch():
    if dialog := application.activeModalWidget():
        print(dialog.text(), dialog.informativeText())
        dialog.close()
"""
OPEN_AS_MACOS_DOES = """
QTimer.singleShot(0, lambda: application.sendEvent(application, QFileOpenEvent({path!r})))

def watch():
    for window in application.topLevelWidgets():
        if window.isVisible() and "01-steps" in window.windowTitle():
            print(window.windowTitle())
            window.close()
"""


def run_studio(script, *arguments):
    source = WATCHED_STUDIO.format(script=script, arguments=list(arguments))
    command = [sys.executable, "-c", source]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60, check=False)


def test_a_fault_at_start_is_logged_and_shown_in_the_users_language():
    fault = "import studio.shell.launch as launch; launch.MainWindow = lambda *given: 1 / 0"
    done = run_studio(READ_THE_DIALOG + fault, "--language", "fr")
    assert done.returncode == 1
    assert "Triptych n’a pas pu démarrer" in done.stdout
    assert "ZeroDivisionError" in done.stdout
    assert str(log_path()) in done.stdout
    assert "Traceback" in log_path().read_text("utf-8")


def test_a_missing_library_is_named():
    done = run_studio(READ_THE_DIALOG + "sys.modules['PySide6.QtNetwork'] = None", "--language=en")
    assert done.returncode == 1
    for text in (done.stdout, done.stderr):
        assert "A library that Triptych needs is missing or damaged" in text
    assert "PySide6.QtNetwork" in log_path().read_text("utf-8")


def test_a_file_open_event_opens_the_file(tmp_path):
    level = shutil.copy(data_path("samples", "zwadrax", "01-steps.zwl"), tmp_path)
    done = run_studio(OPEN_AS_MACOS_DOES.format(path=str(level)))
    assert done.returncode == 0, done.stderr
    assert "01-steps" in done.stdout
    assert not log_path().exists()
