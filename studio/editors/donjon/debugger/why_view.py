"""Why the step went as it did, and inside a step the call stack."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTreeWidgetItem

from studio.core.timeline import Cursor
from studio.editors.donjon.debugger.detail import DetailView, RowList, make_row
from studio.editors.donjon.session import CursorState, DebugSession
from studio.engines.donjon import CallFrame, describe
from studio.engines.donjon.replay import Reason, ReasonKind, explain, why_not
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column

_NUMBER = Qt.ItemDataRole.UserRole
_ICONS = {
    ReasonKind.UNDERSTOOD: ("prompt", "accent"),
    ReasonKind.RULE_APPLIES: ("filter", "accent"),
    ReasonKind.RULE_SKIPPED: ("filter", "muted"),
    ReasonKind.BLOCK: ("code", "muted"),
    ReasonKind.INSTRUCTION: ("right", "muted"),
    ReasonKind.TRUE: ("check", "success"),
    ReasonKind.FALSE: ("close", "muted"),
    ReasonKind.DRAW: ("die", "accent"),
    ReasonKind.REFUSAL: ("stop", "error"),
}


class WhyView(DetailView):
    """Choosing a row shows its source. The standard actions stay folded unless they matter."""

    def __init__(self, session: DebugSession) -> None:
        super().__init__(session)
        self.tree = RowList(self.tr("Why"), 2, self.tr("No rule ran in this step."))
        self.tree.setRootIsDecorated(True)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # a row ends with its verdict
        self.stack = RowList(self.tr("Call stack"), 3, "")
        self._reasons: list[Reason] = []
        self._frames: list[CallFrame] = []
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self.stack)
        splitter.addWidget(self.tree)
        splitter.setStretchFactor(1, 1)
        self.stack.setMinimumHeight(1)
        self.tree.setMinimumHeight(1)
        self._splitter = splitter
        column(self, splitter)
        self.setFocusProxy(self.tree)
        self.pause_action = make_action(self.tree, self.tr("Pause before this"), self._pause_there)
        self.tree.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.tree.itemActivated.connect(self._pause_there)
        for signal in (self.tree.itemClicked, self.tree.itemSelectionChanged):
            signal.connect(self._show_reason)
        for signal in (self.stack.itemClicked, self.stack.itemSelectionChanged):
            signal.connect(self._show_frame)

    def refresh(self) -> None:
        current = self.session.current
        self._reasons, self._frames = [], []
        self.tree.clear()
        self._fill_stack(current)
        if current is not None:
            reasons = explain(current.replayer.trace(current.turn).entries)
            if (timeline := self.session.playback.timeline) is not None:
                reasons += why_not(current.replayer, current.turn, timeline.frame)
            active_row = self._add(self.tree.invisibleRootItem(), reasons, current.instruction)
            self.tree.scrollToTop()
            if active_row is not None:
                self.tree.scrollToItem(active_row)

    def _add(
        self, parent: QTreeWidgetItem, reasons: Sequence[Reason], instruction: int | None
    ) -> QTreeWidgetItem | None:
        """Add rows, and give the one for the current instruction."""
        current = None
        for reason in reasons:
            text = reason.text if isinstance(reason.text, str) else translate(reason.text)
            is_telling = reason.is_notable or reason.role is ReasonKind.UNDERSTOOD
            is_quiet = reason.role is ReasonKind.RULE_SKIPPED or not is_telling
            item = make_row([text, self.place_of(reason.span)], muted=[0, 1] if is_quiet else [1])
            item.setIcon(0, icon(*_ICONS[reason.role]))
            item.setData(0, _NUMBER, len(self._reasons))
            self._reasons.append(reason)
            parent.addChild(item)
            if current is None and instruction is not None and reason.instruction == instruction:
                current = item
                font = item.font(0)
                font.setBold(True)
                item.setFont(0, font)
                item.setIcon(0, icon("run", "warning"))
            inner = self._add(item, reason.children, instruction)
            item.setExpanded(reason.is_notable or inner is not None)
            current = current or inner
        return current

    def _fill_stack(self, current: CursorState | None) -> None:
        self.stack.clear()
        if current is not None and current.instruction is not None:
            self._frames = [frame for frame in reversed(current.state.frames) if frame.title]
        for frame in self._frames:
            words = {"ceci": frame.scope.this, "cela": frame.scope.that}
            scope = [f"{w} = {describe(value)}" for w, value in words.items() if value is not None]
            item = make_row([frame.title, ", ".join(scope), self.place_of(frame.span)], muted=[2])
            item.setIcon(0, icon("step-into", "accent"))
            self.stack.addTopLevelItem(item)
        self.stack.setVisible(bool(self._frames))
        if self._frames:
            height = min(len(self._frames), 4) * self.stack.sizeHintForRow(0) + 4
            self._splitter.setSizes([height, max(self.height() - height, 1)])

    def _chosen(self) -> Reason | None:
        items = self.tree.selectedItems() if self._reasons else []
        return self._reasons[int(items[0].data(0, _NUMBER))] if items else None

    def _show_reason(self) -> None:
        if (reason := self._chosen()) is not None:
            self.show_source(reason.span)

    def _show_frame(self) -> None:
        if self._frames and (row := self.stack.current_row) is not None:
            self.show_source(self._frames[row].span)

    def _pause_there(self) -> None:
        reason, playback = self._chosen(), self.session.playback
        while reason is not None and reason.instruction is None and reason.children:
            reason = reason.children[0]
        if reason is not None and reason.instruction is not None:
            playback.seek(Cursor(playback.cursor.step, reason.instruction))
