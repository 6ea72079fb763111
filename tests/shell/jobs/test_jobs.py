import os
import time
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from studio.core.files import read_bytes
from studio.core.problems import ProblemError
from studio.core.progress import CancelledError
from studio.core.worker import WorkerError
from studio.shell.jobs import ProcessJob, SlicedJob, ThreadJob, run_in_thread, wait_for
from tests.support import worker_tasks
from tests.support.window import click_button


@pytest.fixture
def parent(qtbot):
    widget = QWidget()
    qtbot.addWidget(widget)
    return widget


@pytest.fixture
def process(parent):
    job = ProcessJob(parent)
    yield job
    job.close()


def test_newer_slices_drop_older_ones(parent):
    job = SlicedJob(parent)
    job.start_now(worker_tasks.count_for_ever())
    assert job.is_running
    job.start(worker_tasks.count_to(3), delay_ms=5)
    assert wait_for(job, parent, "") == os.getpid()


def test_a_newer_thread_drops_an_older_result(parent):
    job = ThreadJob(parent)
    job.start(lambda progress: "old")
    job.start(lambda progress: "new")
    assert wait_for(job, parent, "") == "new"


def test_a_threads_error_is_raised_to_the_caller(parent):
    with pytest.raises(ProblemError):
        run_in_thread(parent, "", lambda progress: read_bytes(Path("nowhere"), 1))


def test_long_work_shows_a_dialog_that_cancels_it(parent):
    def work(progress):
        while True:
            progress(0.5)
            time.sleep(0.001)

    def cancel():
        if dialog := QApplication.activeModalWidget():
            timer.stop()
            click_button(dialog, "Cancel")

    timer = QTimer(parent, interval=10, timeout=cancel)
    timer.start()
    with pytest.raises(CancelledError):
        run_in_thread(parent, "Working", work)


def test_one_process_streams_is_cancelled_and_serves_again(qtbot, parent, process):
    process.start(worker_tasks.count_to, 0)
    worker = wait_for(process, parent, "")
    with qtbot.waitSignal(process.produced, timeout=30_000):
        process.start(worker_tasks.count_for_ever)
    produced = []
    process.start(worker_tasks.count_to, 3)
    process.produced.connect(lambda value: produced.append(value))
    assert wait_for(process, parent, "") == worker != os.getpid()
    assert produced == [0, 1, 2]


def test_a_process_reports_progress_and_problems(qtbot, parent, process):
    with qtbot.waitSignal(process.progressed, timeout=30_000) as progressed:
        process.start(worker_tasks.halves, with_progress=True)
    assert progressed.args == [0.5]
    process.start(read_bytes, Path("nowhere"), 1)
    with pytest.raises(ProblemError, match="nowhere: error: Cannot read"):
        wait_for(process, parent, "")


def test_a_process_that_dies_is_reported_and_replaced(parent, process):
    process.start(os._exit, 1)
    with pytest.raises(WorkerError):
        wait_for(process, parent, "")
    process.start(abs, -3)
    assert wait_for(process, parent, "") == 3
