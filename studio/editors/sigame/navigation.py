"""Going from question to question without leaving the form."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.commands import NodeCommands
from studio.editors.sigame.desk import Desk
from studio.engines.sigame import children_at
from studio.engines.sigame.editing import order
from studio.shell.actions import make_action


class Navigation(QObject):
    def __init__(self, desk: Desk, commands: NodeCommands, owner: QWidget) -> None:
        super().__init__(owner)
        self._desk, self._commands = desk, commands
        action = partial(make_action, owner)
        self.entries = [
            action(
                self.tr("Next question"), partial(self._step, forward=True), shortcut="Alt+PgDown"
            ),
            action(
                self.tr("Previous question"),
                partial(self._step, forward=False),
                shortcut="Alt+PgUp",
            ),
            action(self.tr("Next unfinished question"), self._go_to_unfinished, shortcut="Ctrl+J"),
        ]

    def go_on_writing(self) -> None:
        desk = self._desk
        address = order.next_to_write(desk.package, desk.current)
        if address is None:
            keys = self._commands.add_question.shortcut().toString(
                QKeySequence.SequenceFormat.NativeText
            )
            desk.notified.emit(
                self.tr("This is the last question. {keys} adds another.").format(keys=keys)
            )
        elif address[-1] == len(children_at(desk.package, address[:-1])):
            self._commands.add_at(address)
        else:
            desk.select(address)
            desk.field_wanted.emit("")

    def _step(self, *, forward: bool) -> None:
        if address := order.neighbour(self._desk.package, self._desk.current, forward=forward):
            self._desk.select(address)

    def _go_to_unfinished(self) -> None:
        desk = self._desk
        if address := order.next_unfinished(desk.package, desk.current):
            desk.select(address)
            desk.field_wanted.emit("")
        else:
            desk.notified.emit(self.tr("Every question has its text and its answer."))
