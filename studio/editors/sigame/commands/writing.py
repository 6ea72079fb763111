"""Commands that rewrite every selected question: its type, its answers, its punctuation."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu, QWidget

from studio.editors.sigame.common.type_choices import type_choices
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Question, with_type
from studio.engines.sigame.editing import answers, structure, typography
from studio.engines.sigame.editing.texts import rewrite_package
from studio.engines.sigame.scripts import named_scenarios
from studio.shell.actions import Entry, make_action
from studio.shell.widgets.plain_text import without_mnemonic


class WritingCommands(QObject):
    def __init__(self, session: PackageSession, owner: QWidget) -> None:
        super().__init__(owner)
        self._session = session
        self.types = QMenu(self.tr("Question type"), owner)
        self.types.aboutToShow.connect(self._list_types)
        self.answers = QMenu(self.tr("Answers"), owner)
        for text, change in (
            (self.tr("Move brackets to the comment"), answers.brackets_to_comment),
            (self.tr("Accept “A and B” in both orders"), answers.with_both_orders),
            (self.tr("Take the answer from the file name"), answers.with_answer_from_file),
        ):
            make_action(self.answers, text, partial(self._change_questions, change, text))
        self.typography = QMenu(self.tr("Typographic quotes and dashes"), owner)
        self._tidy_selection = make_action(
            self.typography, self.tr("In the selection"), lambda: self._tidy(session.selected)
        )
        make_action(self.typography, self.tr("In the whole package"), partial(self._tidy, [()]))
        session.selection_changed.connect(self._refresh)
        self._refresh()

    @property
    def entries(self) -> list[Entry]:
        return [self.types, self.answers, self.typography]

    def _list_types(self) -> None:
        session = self._session
        self.types.clear()
        round_ = session.package.rounds[session.current[0]]
        for name, title in type_choices(round_, named_scenarios(session.package)):
            self.types.addAction(without_mnemonic(title), partial(self._set_type, name))

    def _set_type(self, name: str) -> None:
        change = partial(with_type, self._session.package, name=name)
        self._change_questions(change, self.tr("Change the question type"))

    def _change_questions(self, change: Callable[[Question], Question], text: str) -> None:
        session = self._session
        session.edit(structure.change_questions(session.package, session.selected, change), text)

    def _tidy(self, within: Collection[Address]) -> None:
        package = self._session.package
        steps = rewrite_package(package, partial(typography.tidy, package.language), within)
        self._session.edit_in_steps(steps, self.typography.title())

    def _refresh(self) -> None:
        for action in (self.types.menuAction(), self.answers.menuAction(), self._tidy_selection):
            action.setEnabled(bool(self._session.current))
