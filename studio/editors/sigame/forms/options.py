"""Answer options, with the right one marked."""

import random
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QRadioButton, QSizePolicy, QToolButton, QWidget

from studio.editors.sigame.forms.item_body import ItemBody
from studio.editors.sigame.forms.rows import RowList, menu_button, moved, small_button
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Item, Question
from studio.engines.sigame.editing import answers
from studio.engines.sigame.media import FileUse
from studio.shell.icons import icon
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import without_mnemonic


class OptionRow(QWidget):
    def __init__(self, session: PackageSession, menu: QToolButton) -> None:
        super().__init__()
        self.mark = QRadioButton()
        self.mark.setToolTip(self.tr("Mark as the right option"))
        self.mark.setMinimumWidth(3 * self.fontMetrics().height())
        self.body = ItemBody(session, takes_media=False)
        row(self, self.mark, self.body, menu, spacing=2)


class OptionsEditor(QWidget):
    """Its value is the whole question, since the mark is kept among the right answers."""

    edited = Signal(object)
    rearranged = Signal(object)
    entered = Signal()

    def __init__(self, session: PackageSession, name: str = answers.OPTIONS) -> None:
        super().__init__()
        self._session, self._name, self._question = session, name, Question()
        self._list = RowList(self._make_row)
        self.add_button = small_button("add", self.tr("Add an option"), self._add)
        self.add_button.setText(self.tr("Add an option"))
        self.add_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        column(self, self._list, self.add_button, spacing=3)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    @property
    def rows(self) -> list[OptionRow]:
        return self._list.rows

    def show_value(self, question: Question) -> None:
        self._question, options = question, answers.options_of(question, self._name)
        self._list.set_count(len(options))
        for line, option in zip(self.rows, options, strict=True):
            line.mark.setText(without_mnemonic(option.name))
            line.mark.setChecked(option.name == question.answer)
            hint = self.tr("Option {label}").format(label=option.name)
            line.body.show_item(answers.option_item(option), hint)
        self.setFocusProxy(self.rows[0].body if options else self.add_button)

    def _make_row(self, index: int) -> OptionRow:
        menu = menu_button(
            "more", self.tr("Move, remove or change the option"), partial(self._fill_menu, index)
        )
        line = OptionRow(self._session, menu)
        line.mark.clicked.connect(lambda: self._mark(index))
        line.body.edited.connect(
            lambda item: self.edited.emit(self._with_item(index, self._question, item))
        )
        line.body.entered.connect(partial(self._move_on, index))
        return line

    def _with_item(self, index: int, question: Question, item: Item) -> Question:
        return answers.with_option_item(question, index, item, self._name)

    def _fill_menu(self, index: int, menu: QMenu) -> None:
        count, item = len(self.rows), self.rows[index].body.item
        pick = partial(
            self._session.pick_media,
            partial(self._with_item, index),
            self.tr("Use an image"),
            "image",
        )
        menu.addAction(icon("image"), self.tr("Use an image…"), pick)
        if item.type != "text":
            as_text = self._with_item(index, self._question, Item())
            menu.addAction(
                icon("text"), self.tr("Use a text"), partial(self.rearranged.emit, as_text)
            )
        menu.addSeparator()
        for by, name, text in ((-1, "up", self.tr("Move up")), (1, "down", self.tr("Move down"))):
            action = menu.addAction(
                icon(name), text, partial(self._reorder, moved(count, index, by))
            )
            action.setEnabled(0 <= index + by < count)
        shuffled = random.sample(range(count), count)
        menu.addAction(self.tr("Shuffle the options"), partial(self._reorder, shuffled))
        others = [other for other in range(count) if other != index]
        menu.addAction(icon("delete"), self.tr("Remove"), partial(self._reorder, others))
        if item.media_key:
            menu.addSeparator()
            before = map(
                answers.option_item, answers.options_of(self._question, self._name)[:index]
            )
            earlier = sum(each.media_key == item.media_key for each in before)
            use = FileUse(self._question.uid, self._name, earlier)
            menu.addActions(self._session.media.actions_for(item.media_key, menu, use))

    def _mark(self, index: int) -> None:
        question = self._question
        label = answers.options_of(question, self._name)[index].name
        self.rows[index].mark.setChecked(True)
        self.rearranged.emit(replace(question, right=(label, *question.right[1:])))

    def _add(self) -> None:
        self.rearranged.emit(answers.with_new_option(self._question, Item(), self._name))
        self.rows[-1].body.setFocus()

    def _reorder(self, order: list[int]) -> None:
        self.rearranged.emit(answers.with_options_ordered(self._question, order, self._name))

    def _move_on(self, index: int) -> None:
        if index + 1 < len(self.rows):
            self.rows[index + 1].body.setFocus(Qt.FocusReason.TabFocusReason)
        else:
            self.entered.emit()
