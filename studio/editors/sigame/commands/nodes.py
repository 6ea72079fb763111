"""The commands that act on the selected rounds, themes and questions."""

import random
import sys
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QWidget

from studio.editors.sigame.commands.clipboard import NodeClipboard
from studio.editors.sigame.commands.writing import WritingCommands
from studio.editors.sigame.common import labels
from studio.editors.sigame.dialogs.prices import PricesDialog
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Node, Question, children_at
from studio.engines.sigame.editing import prices, structure, templates
from studio.engines.sigame.editing.structure import QUESTION, ROUND, THEME
from studio.shell.actions import Entry, fill, make_action, passing_menu
from studio.shell.usual_actions import remembered

_AUTOMATIC_PRICES = "sigame/automatic_prices"


class NodeCommands(QObject):
    def __init__(self, session: PackageSession, owner: QWidget) -> None:
        super().__init__(owner)
        self._session, self._owner = session, owner
        self.clipboard = NodeClipboard(session)
        self.writing = WritingCommands(session, owner)
        action = partial(make_action, owner)
        self.add_question = action(
            self.tr("Add question"),
            partial(self._add, QUESTION),
            shortcut=("Ctrl+Return", "Ctrl+Enter"),
        )
        self.add_theme = action(
            self.tr("Add theme"),
            partial(self._add, THEME),
            shortcut=("Ctrl+Shift+Return", "Ctrl+Shift+Enter"),
        )
        self.add_round = action(self.tr("Add round"), partial(self._add, ROUND))
        self.add_final = action(self.tr("Add final round"), self._add_final)
        self.clone = action(self.tr("Clone"), self._clone, icon="clone", shortcut="Ctrl+D")
        self.remove = action(
            self.tr("Delete"),
            self._remove,
            icon="delete",
            # Not the standard key, which on X11 is also Ctrl+D.
            shortcut="Backspace" if sys.platform == "darwin" else "Del",
        )
        # Its keys belong to the views that show nodes, which add it to themselves.
        self.remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        owner.removeAction(self.remove)
        self.earlier = action(
            self.tr("Move earlier"), partial(self._shift, -1), icon="up", shortcut="Ctrl+Shift+Up"
        )
        self.later = action(
            self.tr("Move later"), partial(self._shift, 1), icon="down", shortcut="Ctrl+Shift+Down"
        )
        self.empty = action(
            self.tr("Empty cell"),
            self._set_empty,
            shortcut="Ctrl+E",
            checkable=True,
            tip=self.tr("Leave a gap in the table; what is written in the cell is kept"),
        )
        self.set_prices = action(self.tr("Set prices…"), self._set_prices)
        self.sort = action(
            self.tr("Sort"), self._sort, tip=self.tr("Sort questions by price, or themes by name")
        )
        self.shuffle = action(self.tr("Shuffle"), self._shuffle)
        self.automatic_prices = action(
            self.tr("Automatic prices"),
            self._keep_automatic_prices,
            checkable=True,
            tip=self.tr("A question that is moved or pasted takes the price of its new place"),
        )
        remembered(self.automatic_prices, _AUTOMATIC_PRICES, default=True)
        self._keep_automatic_prices()
        session.selection_changed.connect(self._refresh)
        session.package_changed.connect(self._refresh)
        self._refresh()

    @property
    def additions(self) -> list[Entry]:
        return [self.add_question, self.add_theme, self.add_round, self.add_final]

    @property
    def entries(self) -> list[Entry]:
        arranging = [self.clone, self.remove, self.earlier, self.later, self.sort, self.shuffle]
        pricing = [self.empty, self.set_prices, self.automatic_prices]
        return [*arranging, None, *pricing]

    def show_menu(self, position: QPoint) -> None:
        menu = passing_menu(self._owner, [*self.additions[:3], None])
        for text, name, slot in (
            (self.tr("Cut"), "cut", self.clipboard.cut),
            (self.tr("Copy"), "copy", self.clipboard.copy),
            (self.tr("Paste"), "paste", self.clipboard.paste),
        ):
            make_action(menu, text, slot, icon=name).setEnabled(
                name == "paste" or bool(self._session.current)
            )
        fill(menu, [None, *self.entries, None, *self.writing.entries])
        menu.popup(position)

    def add_at(self, at: Address) -> None:
        """Adds a blank node, and puts the cursor in it."""
        session = self._session
        package = structure.with_parents(session.package, at)
        node: Node
        if len(at) == ROUND:
            number = sum(not round_.is_final for round_ in package.rounds[: at[0]]) + 1
            node, text = (
                structure.new_round(package, at[0], labels.round_name(number)),
                self.add_round.text(),
            )
        elif len(at) == THEME:
            node, text = structure.new_theme(package, at[0]), self.add_theme.text()
        else:
            node, text = structure.new_question(package, at[:THEME]), self.add_question.text()
        reprice = session.automatic_prices and len(at) == QUESTION
        session.edit_and_select(
            structure.insert(package, at, [node], reprice=reprice), text, [node]
        )
        session.field_wanted.emit("")

    def _add(self, level: int) -> None:
        self.add_at(structure.place_after(self._session.package, self._session.current, level))

    def _add_final(self) -> None:
        session, final = self._session, templates.new_final(labels.final_name(), 1)
        after = replace(session.package, rounds=(*session.package.rounds, final))
        session.edit_and_select(after, self.add_final.text(), final.themes)
        session.field_wanted.emit("")

    def _clone(self) -> None:
        session = self._session
        after, copies = structure.duplicate(
            session.package, session.selected, reprice=session.automatic_prices
        )
        session.edit_and_select(after, self.clone.text(), copies)

    def _remove(self) -> None:
        session = self._session
        after = structure.remove(
            session.package, session.selected, reprice=session.automatic_prices
        )
        session.edit(after, self.remove.text())

    def _shift(self, direction: int) -> None:
        session, moving = self._session, structure.outermost(self._session.selected)
        edge = moving[0] if direction < 0 else moving[-1]
        to = (*edge[:-1], edge[-1] + (-1 if direction < 0 else 2))
        if 0 <= to[-1] <= len(children_at(session.package, to[:-1])):
            session.edit(
                structure.move(session.package, moving, to, reprice=session.automatic_prices),
                self.tr("Move"),
            )

    def _set_empty(self) -> None:
        session, empty = self._session, self.empty.isChecked()
        text = self.tr("Make the cell empty") if empty else self.tr("Bring the question back")
        session.edit(structure.set_empty(session.package, session.selected, empty=empty), text)

    def _set_prices(self) -> None:
        session = self._session
        before = session.package
        usual = prices.column_prices(
            session.package.rounds[session.current[0]], session.current[0], 2
        )
        dialog = PricesDialog(usual[0], usual[1] - usual[0], self._owner)
        dialog.whole_round.setChecked(len(session.current) == ROUND)
        dialog.whole_round.setEnabled(len(session.current) > ROUND)
        if dialog.exec():
            level, title = ROUND if dialog.whole_round.isChecked() else THEME, dialog.windowTitle()
            with session.media.attempt(title):
                session.media.require_unchanged(before)
                holders = structure.outermost(address[:level] for address in session.selected)
                series = dialog.first.value(), dialog.step.value()
                session.edit(prices.with_series(before, holders, *series), title)
        dialog.deleteLater()

    def _sort(self) -> None:
        session = self._session
        session.edit(structure.sort(session.package, session.current[:THEME]), self.sort.text())

    def _shuffle(self) -> None:
        session, parent = self._session, self._session.current[:THEME]
        after = structure.shuffle(
            session.package, parent, random.Random(), reprice=session.automatic_prices
        )
        session.edit(after, self.shuffle.text())

    def _keep_automatic_prices(self) -> None:
        self._session.automatic_prices = self.automatic_prices.isChecked()

    def _refresh(self) -> None:
        node = self._session.node
        for action in (
            self.clone,
            self.remove,
            self.earlier,
            self.later,
            self.set_prices,
            self.sort,
            self.shuffle,
        ):
            action.setEnabled(node is not None)
        self.empty.setEnabled(isinstance(node, Question))
        self.empty.setChecked(isinstance(node, Question) and node.is_empty_cell)
