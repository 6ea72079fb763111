"""A question: its price and type, what is asked, and what is accepted."""

from dataclasses import replace
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from studio.editors.sigame.common.labels import answer_kind_title
from studio.editors.sigame.common.type_choices import type_choices
from studio.editors.sigame.forms.content import ContentEditor
from studio.editors.sigame.forms.fields import ChoiceField, NumberField
from studio.editors.sigame.forms.form import Form
from studio.editors.sigame.forms.list_field import ListField
from studio.editors.sigame.forms.options import OptionsEditor
from studio.editors.sigame.forms.parameters import ParameterRows
from studio.editors.sigame.forms.point import PointEditor
from studio.editors.sigame.media import can_take
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import EMPTY_PRICE, Item, Question, Script, with_type
from studio.engines.sigame.editing import answers
from studio.engines.sigame.editing.answers import AnswerKind
from studio.engines.sigame.editing.prices import repriced
from studio.engines.sigame.scripts import (
    OWN_PARAMS,
    ParamSpec,
    named_scenarios,
    script_of,
    wanted_params,
)
from studio.shell.widgets.layouts import row
from studio.shell.widgets.plain_text import plain_label

_LONGEST_ANSWER_SECONDS = 3600


class QuestionForm(Form[Question]):
    finished = Signal()
    """Enter was pressed in the answer."""

    def __init__(self, session: PackageSession) -> None:
        super().__init__(session, Question)
        self.price = NumberField(EMPTY_PRICE, step=100)
        self.type = ChoiceField()
        self.text = ContentEditor(
            session, "question", self.tr("Type the question, or drop a file here")
        )
        self.kind = ChoiceField((kind.value, answer_kind_title(kind)) for kind in AnswerKind)
        self.right = ListField(
            self.tr("Accept another answer"), self.tr("Enter goes on to the next question")
        )
        self.options = OptionsEditor(session)
        self.point = PointEditor(session)
        self.deviation = NumberField()
        self.wrong = ListField(self.tr("Add a wrong answer"))
        self.reveal = ContentEditor(
            session, "answer", self.tr("Shown after the answer, if not just the answer itself")
        )
        self.time = NumberField(0, _LONGEST_ANSWER_SECONDS, step=5)

        self._add_question_rows()
        self._add_answer_rows()
        # A scenario's own parameters stand before or after the question, as they are played.
        self._early = ParameterRows(self, self.text, self._go_on)
        self._late = ParameterRows(self, self._manner, self._go_on)
        self.type.focused.connect(self.refresh)
        for field in (self.text, self.right, self.options, self.point):
            field.entered.connect(partial(self._go_on, field))
        self.price.returnPressed.connect(self._leave_price)
        self.wrong.entered.connect(self.finished)
        self.reveal.entered.connect(self.finished)
        self.setAcceptDrops(True)

    def show_subject(self, subject: Question) -> None:
        round_ = self.session.package.rounds[self.session.current[0]]
        script = script_of(subject, round_)
        wanted = wanted_params(script)
        names, kind = {spec.name for spec in wanted}, answers.kind_of(subject)
        # Finding the named scenarios takes a pass over the package: too slow for every key.
        named = named_scenarios(self.session.package) if self.type.hasFocus() else {}
        self.type.offer(type_choices(round_, [*named, subject.type]))
        super().show_subject(subject)
        self._show_parameters(subject, script, wanted)
        # A question that only hands out points asks nothing, but what was written stays in view.
        asks = not wanted or "question" in names or bool(subject.items())
        is_answered = asks or bool(subject.script or subject.answer)
        is_written = is_answered and kind not in (AnswerKind.OPTIONS, AnswerKind.POINT)
        for widget, is_shown in (
            (self.text, asks),
            (self.right, is_written),
            (self.options, kind is AnswerKind.OPTIONS or bool(answers.options_of(subject))),
            (self.point, kind is AnswerKind.POINT),
            (self.deviation, kind is AnswerKind.NUMBER),
            (self._manner, is_answered),
            (self.wrong, is_written or bool(subject.wrong)),
            (self.reveal, "answer" in names or bool(subject.items("answer"))),
        ):
            if self.rows.isRowVisible(widget) != is_shown:
                self.rows.setRowVisible(widget, is_shown)

    def field(self, name: str) -> QWidget | None:
        if name == "right":
            return self._answer_field()
        return (self.fields | self._early.fields | self._late.fields).get(name)

    def edited_item(self) -> Item | None:
        """Return the item that has the focus. The right answer counts as a text."""
        focused, question = self.window().focusWidget(), self.subject
        if focused is None or question is None:
            return None
        if self.right.isAncestorOf(focused):
            return Item(question.answer)
        rows = (*self.text.rows, *self.reveal.rows)
        return next((line.body.item for line in rows if line.isAncestorOf(focused)), None)

    def main_field(self) -> QWidget:
        return next(iter(self._writing_order()), self.price)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(can_take(event.mimeData()))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if question := self.subject:
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            self.session.media.take(event.mimeData(), question.uid)

    def _add_question_rows(self) -> None:
        self.price.setSpecialValueText(self.tr("Empty"))
        self.bind("price", self.tr("Price"), self.price, lambda q: q.price, repriced)
        self.bind(
            "type",
            self.tr("Type"),
            self.type,
            lambda q: q.type,
            lambda q, name: with_type(self.session.package, q, name),
        )
        self.add_row(self.tr("Price"), _pair(self.price, self.tr("Type"), self.type))
        self._add_content("question", self.tr("Question"), self.text)

    def _add_answer_rows(self) -> None:
        title = self.tr("Answer")
        self.bind(
            "right",
            title,
            self.right,
            lambda q: q.right,
            lambda q, right: replace(q, right=right or ("",)),
        )
        self.add_row(title, self.right)
        for name, title, editor in (
            (answers.OPTIONS, self.tr("Options"), self.options),
            ("point", self.tr("Point"), self.point),
        ):
            self.bind(name, title, editor, lambda q: q, lambda _, changed: changed)
            self.add_row(title, editor)
        self.deviation.setPrefix("± ")
        self._bind_number(answers.DEVIATION, self.tr("Give or take"), self.deviation)
        self.add_row(self.tr("Give or take"), self.deviation)
        self.bind(
            answers.TYPE,
            self.tr("Answered by"),
            self.kind,
            lambda q: answers.kind_of(q).value,
            lambda q, kind: answers.with_kind(q, AnswerKind(kind)),
        )
        self.time.setSpecialValueText(self.tr("Default"))
        self.time.setSuffix(" " + self.tr("s", "seconds"))
        self.time.setToolTip(self.tr("How long a player has to answer"))
        self._bind_number(answers.DURATION, self.tr("Time"), self.time)
        self._manner = _pair(self.kind, self.tr("Time"), self.time)
        self.add_row(self.tr("Answered by"), self._manner)
        self.add_field("wrong", self.tr("Wrong"), self.wrong)
        self._add_content("answer", self.tr("Reveal"), self.reveal)

    def _add_content(self, name: str, title: str, editor: ContentEditor) -> None:
        self.bind(
            name, title, editor, lambda q: q.items(name), lambda q, items: q.with_items(name, items)
        )
        self.add_row(title, editor)

    def _bind_number(self, name: str, title: str, field: NumberField) -> None:
        self.bind(
            name,
            title,
            field,
            lambda q: int(answers.number_param(q, name)),
            lambda q, number: answers.with_number_param(q, name, number),
        )

    def _answer_field(self) -> QWidget:
        shown = (field for field in (self.right, self.options, self.point) if not field.isHidden())
        return next(shown, self.price)

    def _show_parameters(self, question: Question, script: Script, wanted: list[ParamSpec]) -> None:
        early = list(takewhile(lambda spec: spec.name != "question", wanted))
        known = OWN_PARAMS | {spec.name for spec in wanted}
        unused = [param for param in question.params if param.name not in known]
        for rows, specs, others in (
            (self._early, early, []),
            (self._late, wanted[len(early) :], unused),
        ):
            rows.show(
                question, script, [spec for spec in specs if spec.name not in OWN_PARAMS], others
            )

    def _writing_order(self) -> list[QWidget]:
        """The fields that Enter goes through."""
        early, late = (
            [
                field
                for field in rows.fields.values()
                if isinstance(field, ContentEditor | ListField)
            ]
            for rows in (self._early, self._late)
        )
        own = (self.text, self.right, self.options, self.point)
        return [*early, *(field for field in own if not field.isHidden()), *late]

    def _leave_price(self) -> None:
        if order := self._writing_order():
            self.focus_on(order[0])
        else:
            self.finished.emit()

    def _go_on(self, field: QWidget) -> None:
        order = self._writing_order()
        if field is order[-1]:
            self.finished.emit()
        else:
            self.focus_on(order[order.index(field) + 1])


def _pair(first: QWidget, title: str, second: QWidget) -> QWidget:
    """Two fields on one line."""
    pair, label = QWidget(), plain_label(title)
    label.setBuddy(second)
    label.setIndent(8)
    row(pair, first, label, second, spacing=6).addStretch()
    pair.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    pair.setFocusProxy(first)
    return pair
