"""The monkey itself, on a toy game: each check can fail, a seed repeats, and it stays inside."""

import logging

import pytest

from studio.shell.document import bytes_writer
from tests.monkey.monkey import Monkey
from tests.monkey.sandbox import Sandbox
from tests.support.tally import PLUGIN, SetText, TallyDocument

STEPS = 400


@pytest.fixture
def run_on_tally(sandbox, open_window, monkeypatch):
    def run():
        path = sandbox.work / "count.tally"
        path.write_text("1")
        Monkey(open_window(PLUGIN), sandbox, monkeypatch, seed=1).run(path, STEPS)

    return run


def raising(document, text):
    raise ZeroDivisionError


def logging_a_fault(document, text):
    logging.getLogger("studio.tally").error("It broke")


def undoing_nothing(command):
    pass


def writing_more(document, target):
    return bytes_writer(target, document.text.encode() + b"0")


@pytest.mark.parametrize(
    ("owner", "method", "fault", "complaint"),
    [
        (TallyDocument, "edit", raising, "An exception escaped.*ZeroDivisionError"),
        (TallyDocument, "edit", logging_a_fault, "A fault was logged: It broke"),
        (SetText, "undo", undoing_nothing, "Undo did not restore"),
        (TallyDocument, "writer", writing_more, "A save read back differently"),
    ],
)
def test_each_kind_of_fault_is_found(run_on_tally, monkeypatch, owner, method, fault, complaint):
    monkeypatch.setattr(owner, method, fault)
    with pytest.raises(
        AssertionError, match=rf"(?s)Seed 1 failed at step \d+.*\d+ \w+.*{complaint}"
    ):
        run_on_tally()


def test_a_seed_repeats_its_actions(sandbox, open_window):
    def actions(name):
        with pytest.MonkeyPatch.context() as patch:
            inner = Sandbox(sandbox.root / name, patch)
            path = inner.work / "count.tally"
            path.write_text("1")
            window = open_window(PLUGIN)
            monkey = Monkey(window, inner, patch, seed=2)
            monkey.run(path, 30)
            window.discard()
            return monkey.actions

    first = actions("first")
    assert len(first) > 20
    assert actions("again") == first


def test_nothing_outside_the_folder_is_changed(sandbox, studio_home):
    with pytest.raises(PermissionError):
        (studio_home / "outside").write_text("1")
    with pytest.raises(PermissionError):
        (sandbox.work / "page.html").rename(studio_home / "outside")
    assert not (studio_home / "outside").exists()
