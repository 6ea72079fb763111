"""The board with a tab for each round above it."""

from math import ceil

from PySide6.QtCore import QPoint, QSignalBlocker, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QMenu, QPushButton, QStackedWidget, QTabBar, QToolButton, QWidget

from studio.editors.sigame.board.view import BoardView
from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.commands.transfer import Drop
from studio.editors.sigame.common import labels
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Round
from studio.engines.sigame.editing.completion import count_filled
from studio.engines.sigame.hosting import estimated_seconds
from studio.shell.actions import drop_down, fill, tool_button
from studio.shell.icons import icon
from studio.shell.jobs import SlicedJob, Slices
from studio.shell.widgets.empty_state import EmptyState
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import plain_label, plain_tooltip, without_mnemonic

_MOST_TAB_LETTERS = 24
_COUNT_PAUSE_MS = 200


class RoundTabs(QTabBar):
    """Clicking a tab selects the round itself; a drag that rests on one turns to that round."""

    def __init__(self, session: PackageSession, commands: NodeCommands) -> None:
        super().__init__()
        self._session, self._commands = session, commands
        self._names: list[str] = []
        self.setAccessibleName(self.tr("Rounds"))
        self.setDocumentMode(True)
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setElideMode(Qt.TextElideMode.ElideNone)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAcceptDrops(True)
        self.setChangeCurrentOnDrag(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._show_menu)
        self.addAction(commands.remove)
        self.currentChanged.connect(self._select)
        self.tabBarClicked.connect(self._select)
        self.tabBarDoubleClicked.connect(self._rename)
        session.package_changed.connect(self._refresh)
        session.selection_changed.connect(self._refresh)
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(Drop(self._session, event).is_acceptable)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)
        Drop(self._session, event).accept()

    def dropEvent(self, event: QDropEvent) -> None:
        drop, index = Drop(self._session, event), self.tabAt(event.position().toPoint())
        if drop_target := drop.target((index,) if index >= 0 else (), 0, 0):
            drop.perform(drop_target)

    def _refresh(self) -> None:
        names = [
            labels.title(round_, (r,)) for r, round_ in enumerate(self._session.package.rounds)
        ]
        with QSignalBlocker(self):
            while self.count() > len(names):
                self.removeTab(self.count() - 1)
            for index, name in enumerate(names):
                if index == self.count():
                    self.addTab("")
                if self._names[index : index + 1] != [name]:
                    short = (
                        name if len(name) <= _MOST_TAB_LETTERS else name[:_MOST_TAB_LETTERS] + "…"
                    )
                    self.setTabText(index, without_mnemonic(short))
                    self.setTabToolTip(index, plain_tooltip(name))
            if self._session.current:
                self.setCurrentIndex(self._session.current[0])
        self._names = names

    def _select(self, index: int) -> None:
        if index >= 0:
            self._session.select((index,))

    def _rename(self) -> None:
        self._session.field_wanted.emit("name")

    def _show_menu(self, point: QPoint) -> None:
        self._select(self.tabAt(point))
        self._commands.show_menu(self.mapToGlobal(point))


class BoardPane(QWidget):
    def __init__(self, session: PackageSession, commands: NodeCommands) -> None:
        super().__init__()
        self._session, self._clipboard = session, commands.clipboard
        self.rounds = RoundTabs(session, commands)
        self.view = BoardView(session, commands)
        self.counter = plain_label(muted=True)
        self.counter.setToolTip(self.tr("Questions that have both a text and an answer"))
        self.duration = plain_label(muted=True)
        self.duration.setToolTip(self.tr("How long this round will take to play, roughly"))
        self._minutes: dict[int, tuple[Round, int]] = {}
        self._counting = SlicedJob(self)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.view)
        self._stack.addWidget(self._make_empty_state(commands))

        header = QWidget()
        line = row(header)
        line.addWidget(self.rounds, 1)
        line.addWidget(self.duration)
        line.addSpacing(10)
        line.addWidget(self.counter)
        line.addSpacing(4)
        line.addWidget(self._make_add_button(commands))
        for action in (commands.clone, commands.remove):
            line.addWidget(tool_button(action))
        column(self, header).addWidget(self._stack, 1)
        self.setFocusProxy(self.view)
        session.package_changed.connect(self._refresh)
        session.selection_changed.connect(self._show_duration)
        self._refresh()

    def cut(self) -> None:
        self._clipboard.cut()

    def copy(self) -> None:
        self._clipboard.copy()

    def paste(self) -> None:
        self._clipboard.paste()

    def _make_add_button(self, commands: NodeCommands) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setIcon(icon("add"))
        button.setToolTip(self.tr("Add a question, a theme or a round"))
        button.setAccessibleName(self.tr("Add"))
        menu = QMenu(button)
        fill(menu, commands.additions)
        return drop_down(button, menu)

    def _make_empty_state(self, commands: NodeCommands) -> QWidget:
        state, button = QWidget(), QPushButton(icon("add"), commands.add_round.text())
        button.clicked.connect(commands.add_round.trigger)
        layout = column(state, margin=12)
        layout.addStretch()
        layout.addWidget(EmptyState(self.tr("This package has no rounds yet.")))
        layout.addWidget(button, 0, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        return state

    def _refresh(self) -> None:
        self._stack.setCurrentIndex(0 if self._session.package.rounds else 1)
        self._counting.start(self._count(), delay_ms=_COUNT_PAUSE_MS)

    def _count(self) -> Slices:
        filled = total = 0
        for round_ in self._session.package.rounds:
            for theme in round_.themes:
                done, present = count_filled(theme.questions)
                filled, total = filled + done, total + present
                yield None
        self.counter.setText(f"{filled} / {total}" if total else "")
        known, self._minutes = self._minutes, {}
        for round_ in self._session.package.rounds:
            earlier = known.get(round_.uid)
            if earlier is None or earlier[0] is not round_:
                earlier = round_, ceil(estimated_seconds(round_) / 60)
                yield None
            self._minutes[round_.uid] = earlier
        self._show_duration()
        return None

    def _show_duration(self) -> None:
        session = self._session
        uid = session.package.rounds[session.current[0]].uid if session.current else 0
        _, minutes = self._minutes.get(uid, (None, 0))
        self.duration.setText(self.tr("≈ {minutes} min").format(minutes=minutes) if minutes else "")
