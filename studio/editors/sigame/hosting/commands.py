"""Starts a hosted game, or takes up the one that was left."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.hosting.record import GameRecord
from studio.engines.sigame import Package
from studio.shell import dialogs
from studio.shell.actions import make_action

if TYPE_CHECKING:
    from studio.editors.sigame.hosting.window import HostWindow


class HostCommands(QObject):
    changed = Signal()
    """What `stored_state` gives has changed."""

    def __init__(self, package: Callable[[], Package], owner: QWidget) -> None:
        super().__init__(owner)
        self._package, self._owner = package, owner
        self._stored: object = None
        self.window: HostWindow | None = None
        self.action = make_action(
            owner, self.tr("Host a game…"), self._host, icon="run", shortcut="Ctrl+Shift+U"
        )

    def stored_state(self) -> object:
        runner = self.window.runner if self.window else None
        return runner.record.to_json(runner.package) if runner else self._stored

    def restore_state(self, state: object) -> None:
        self._stored = state

    def shut_down(self) -> None:
        if self.window is not None:
            self.window.close()

    def _host(self) -> None:
        from studio.editors.sigame.hosting.window import HostWindow

        if self.window is None and (record := self._ask()) is not None:
            self.window = HostWindow(self._package(), record, self._owner)
            self.window.runner.changed.connect(self.changed)
            self.window.closed.connect(self._forget_window)
        if self.window is not None:
            self.window.show()
            self.window.activateWindow()

    def _ask(self) -> GameRecord | None:
        from studio.editors.sigame.hosting.setup_dialog import SetupDialog

        last = GameRecord.from_json(self._stored, self._package())
        if last is not None and last.inputs:
            question, names = (
                self.tr("Go on with the last game?"),
                ", ".join(s.name for s in last.seats),
            )
            answers = {self.tr("Go on"): True, self.tr("New game"): False}
            if (goes_on := dialogs.ask(self._owner, question, names, answers)) is not False:
                return last if goes_on else None
        dialog = SetupDialog(last, self._owner)
        record = dialog.record() if dialog.exec() else None
        dialog.deleteLater()
        return record

    def _forget_window(self) -> None:
        self._stored = self.stored_state()
        if self.window is not None:
            self.window.deleteLater()
        self.window = None
