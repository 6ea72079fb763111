"""Going from question to question without leaving the form."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import children_at
from studio.engines.sigame.editing import order
from studio.shell.actions import make_action


class Navigation(QObject):
    def __init__(self, session: PackageSession, commands: NodeCommands, owner: QWidget) -> None:
        super().__init__(owner)
        self._session, self._commands = session, commands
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

    def continue_writing(self) -> None:
        session = self._session
        address = order.next_to_write(session.package, session.current)
        if address is None:
            keys = self._commands.add_question.shortcut().toString(
                QKeySequence.SequenceFormat.NativeText
            )
            session.notified.emit(
                self.tr("This is the last question. {keys} adds another.").format(keys=keys)
            )
        elif address[-1] == len(children_at(session.package, address[:-1])):
            self._commands.add_at(address)
        else:
            session.select(address)
            session.field_wanted.emit("")

    def _step(self, *, forward: bool) -> None:
        if address := order.neighbour(
            self._session.package, self._session.current, forward=forward
        ):
            self._session.select(address)

    def _go_to_unfinished(self) -> None:
        session = self._session
        if address := order.next_unfinished(session.package, session.current):
            session.select(address)
            session.field_wanted.emit("")
        else:
            session.notified.emit(self.tr("Every question has its text and its answer."))
