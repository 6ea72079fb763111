"""Why the step went as it did, and inside a step the call stack."""

from __future__ import annotations

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QTreeWidgetItem

from studio.core.timeline import Cursor
from studio.editors.donjon.debugger.detail import Detail, Rows, make_row
from studio.editors.donjon.session import Moment, Session
from studio.engines.donjon.replay.why import Reason, Role, explain
from studio.engines.donjon.runtime.state import Frame
from studio.engines.donjon.runtime.views import describe
from studio.shell.actions import make_action
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column

_NUMBER = Qt.ItemDataRole.UserRole
_ICONS = {
    Role.UNDERSTOOD: ("prompt", "accent"),
    Role.RULE_APPLIES: ("filter", "accent"),
    Role.RULE_SKIPPED: ("filter", "muted"),
    Role.BLOCK: ("code", "muted"),
    Role.INSTRUCTION: ("right", "muted"),
    Role.TRUE: ("check", "success"),
    Role.FALSE: ("close", "muted"),
    Role.DRAW: ("die", "accent"),
    Role.REFUSAL: ("stop", "error"),
}


class WhyView(Detail):
    """Choosing a row shows its source. The standard actions stay folded unless they matter."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tree = Rows(self.tr("Why"), 2, self.tr("No rule ran in this step."))
        self.tree.setRootIsDecorated(True)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # a row ends with its verdict
        self.stack = Rows(self.tr("Call stack"), 3, "")
        self._reasons: list[Reason] = []
        self._frames: list[Frame] = []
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
        moment = self.session.moment
        self._reasons, self._frames = [], []
        self.tree.clear()
        self._fill_stack(moment)
        if moment is not None:
            reasons = explain(moment.replayer.trace(moment.turn).entries)
            current = self._add(self.tree.invisibleRootItem(), reasons, moment.instruction)
            self.tree.scrollToTop()
            if current is not None:
                self.tree.scrollToItem(current)

    def _add(
        self, parent: QTreeWidgetItem, reasons: Sequence[Reason], instruction: int | None
    ) -> QTreeWidgetItem | None:
        """Add rows, and give the one for the instruction in hand."""
        current = None
        for reason in reasons:
            text = reason.text if isinstance(reason.text, str) else translate(reason.text)
            is_telling = reason.is_notable or reason.role is Role.UNDERSTOOD
            is_quiet = reason.role is Role.RULE_SKIPPED or not is_telling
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

    def _fill_stack(self, moment: Moment | None) -> None:
        self.stack.clear()
        if moment is not None and moment.instruction is not None:
            self._frames = [frame for frame in reversed(moment.state.frames) if frame.title]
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
