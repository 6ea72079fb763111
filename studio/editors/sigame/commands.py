"""The commands that act on the selected rounds, themes and questions."""

import random
import sys
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QWidget

from studio.editors.sigame import labels
from studio.editors.sigame.clipboard import NodeClipboard
from studio.editors.sigame.desk import Desk
from studio.editors.sigame.prices_dialog import PricesDialog
from studio.editors.sigame.writing_commands import WritingCommands
from studio.engines.sigame import Address, Node, Question, children_at
from studio.engines.sigame.editing import prices, structure, templates
from studio.engines.sigame.editing.structure import QUESTION, ROUND, THEME
from studio.shell.actions import Entry, fill, make_action, passing_menu
from studio.shell.usual_actions import remembered

_AUTOMATIC_PRICES = "sigame/automatic_prices"


class NodeCommands(QObject):
    def __init__(self, desk: Desk, owner: QWidget) -> None:
        super().__init__(owner)
        self._desk, self._owner = desk, owner
        self.clipboard = NodeClipboard(desk)
        self.writing = WritingCommands(desk, owner)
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
        desk.selection_changed.connect(self._refresh)
        desk.package_changed.connect(self._refresh)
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
                name == "paste" or bool(self._desk.current)
            )
        fill(menu, [None, *self.entries, None, *self.writing.entries])
        menu.popup(position)

    def add_at(self, at: Address) -> None:
        """Adds a blank node, and puts the cursor in it."""
        desk = self._desk
        package = structure.with_holders(desk.package, at)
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
        reprice = desk.automatic_prices and len(at) == QUESTION
        desk.edit_and_select(structure.insert(package, at, [node], reprice=reprice), text, [node])
        desk.field_wanted.emit("")

    def _add(self, level: int) -> None:
        self.add_at(structure.place_after(self._desk.package, self._desk.current, level))

    def _add_final(self) -> None:
        desk, final = self._desk, templates.new_final(labels.final_name(), 1)
        after = replace(desk.package, rounds=(*desk.package.rounds, final))
        desk.edit_and_select(after, self.add_final.text(), final.themes)
        desk.field_wanted.emit("")

    def _clone(self) -> None:
        desk = self._desk
        after, copies = structure.duplicate(
            desk.package, desk.selected, reprice=desk.automatic_prices
        )
        desk.edit_and_select(after, self.clone.text(), copies)

    def _remove(self) -> None:
        desk = self._desk
        after = structure.remove(desk.package, desk.selected, reprice=desk.automatic_prices)
        desk.edit(after, self.remove.text())

    def _shift(self, direction: int) -> None:
        desk, moving = self._desk, structure.outermost(self._desk.selected)
        edge = moving[0] if direction < 0 else moving[-1]
        to = (*edge[:-1], edge[-1] + (-1 if direction < 0 else 2))
        if 0 <= to[-1] <= len(children_at(desk.package, to[:-1])):
            desk.edit(
                structure.move(desk.package, moving, to, reprice=desk.automatic_prices),
                self.tr("Move"),
            )

    def _set_empty(self) -> None:
        desk, empty = self._desk, self.empty.isChecked()
        text = self.tr("Make the cell empty") if empty else self.tr("Bring the question back")
        desk.edit(structure.set_empty(desk.package, desk.selected, empty=empty), text)

    def _set_prices(self) -> None:
        desk = self._desk
        usual = prices.column_prices(desk.package.rounds[desk.current[0]], desk.current[0], 2)
        dialog = PricesDialog(usual[0], usual[1] - usual[0], self._owner)
        dialog.whole_round.setChecked(len(desk.current) == ROUND)
        dialog.whole_round.setEnabled(len(desk.current) > ROUND)
        if dialog.exec():
            level = ROUND if dialog.whole_round.isChecked() else THEME
            holders = structure.outermost(address[:level] for address in desk.selected)
            after = prices.with_series(
                desk.package, holders, dialog.first.value(), dialog.step.value()
            )
            desk.edit(after, self.tr("Set prices"))
        dialog.deleteLater()

    def _sort(self) -> None:
        desk = self._desk
        desk.edit(structure.sort(desk.package, desk.current[:THEME]), self.sort.text())

    def _shuffle(self) -> None:
        desk, parent = self._desk, self._desk.current[:THEME]
        after = structure.shuffle(
            desk.package, parent, random.Random(), reprice=desk.automatic_prices
        )
        desk.edit(after, self.shuffle.text())

    def _keep_automatic_prices(self) -> None:
        self._desk.automatic_prices = self.automatic_prices.isChecked()

    def _refresh(self) -> None:
        node = self._desk.node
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
