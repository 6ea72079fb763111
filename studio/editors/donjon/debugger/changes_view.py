"""What the step changed in the world, and on which line."""

from __future__ import annotations

from functools import partial

from PySide6.QtCore import Qt, Signal

from studio.editors.donjon.debugger.detail import DetailView, RowList, make_row
from studio.editors.donjon.names import shown_value
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import Aspect, ChangeCause, Watch, WorldChange, causes, changes
from studio.shell.actions import make_action
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column


class ChangesView(DetailView):
    """Inside a step, it shows what has changed so far. Bookkeeping such as `vu` comes last."""

    watch_requested = Signal(Watch)
    history_requested = Signal(Watch)

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        hint = self.tr("This step changed nothing in the world.")
        self.rows = RowList(self.tr("Changes"), 3, hint, stretch=1)
        self._changes: list[tuple[WorldChange, ChangeCause | None]] = []
        column(self, self.rows)
        self.setFocusProxy(self.rows)
        action = partial(make_action, self.rows)
        self.watch_action = action(self.tr("Watch"), self._watch, icon="eye")
        self.history_action = action(
            self.tr("When did this last change?"), self._find_change, icon="history"
        )
        self.rows.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        for signal in (self.rows.itemClicked, self.rows.itemSelectionChanged):
            signal.connect(self._show_cause)

    def refresh(self) -> None:
        self._changes = []
        self.rows.clear()
        current = self.session.current
        if current is None:
            return
        trace = current.replayer.trace(current.turn)
        before = current.turn.before or next((at.state for at in trace.instructions), trace.state)
        blamed = causes(trace, current.instruction)
        found = sorted(changes(before, current.state), key=lambda change: change.is_bookkeeping)
        self._changes = [(change, blamed.get(change.subject)) for change in found]
        for change, cause in self._changes:
            texts = [
                change.thing,
                self._words(change),
                self.place_of(cause.span if cause else None),
            ]
            item = make_row(texts, muted=[0, 1, 2] if change.is_bookkeeping else [2])
            mark = "edit" if change.before and change.after else "add" if change.after else "remove"
            item.setIcon(0, icon(mark, "muted" if change.is_bookkeeping else "accent"))
            self.rows.addTopLevelItem(item)

    def _words(self, change: WorldChange) -> str:
        subject = change.subject
        if subject.aspect is Aspect.STATE:
            form = self.tr("now {state}") if change.after else self.tr("no longer {state}")
            return form.format(state=change.after or change.before)
        if subject.aspect is None:
            appears = self.tr("appears: {where}").format(where=change.after)
            return appears if change.after else self.tr("leaves the game")
        label = {Aspect.QUANTITY: "quantité", Aspect.NAME: "intitulé"}.get(
            subject.aspect, subject.name
        )
        return f"{label} {shown_value(change.before)} → {shown_value(change.after)}".lstrip()

    def _show_cause(self) -> None:
        if self._changes and (row := self.rows.current_row) is not None:
            _, cause = self._changes[row]
            self.show_source(cause.span if cause else None)

    def _chosen(self) -> Watch | None:
        current, row = self.session.current, self.rows.current_row
        if current is None or row is None:
            return None
        subject = self._changes[row][0].subject
        # An undo takes away the copies that were made meanwhile.
        return Watch.of(current.state, subject) if subject.thing in current.state.things else None

    def _watch(self) -> None:
        if (watch := self._chosen()) is not None:
            self.watch_requested.emit(watch)

    def _find_change(self) -> None:
        if (watch := self._chosen()) is not None:
            self.history_requested.emit(watch)
