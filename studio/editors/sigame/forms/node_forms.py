"""The forms of a round and of a theme, and the notes that every level has."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from studio.editors.sigame.forms.fields import ChoiceField, Field
from studio.editors.sigame.forms.form import Form, as_widget
from studio.editors.sigame.forms.list_field import ListField
from studio.editors.sigame.forms.text_fields import LineField, TextField
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import DEFAULT_ROUND_TYPE, Question, Round, Theme
from studio.engines.sigame.editing.templates import FINAL_ROUND_TYPE

INFO_FIELDS = ("authors", "sources", "comments", "showman_comments")


class InfoRows(QObject):
    """Adds authors, sources and comments to a form."""

    def __init__(self, form: Form[Any]) -> None:
        super().__init__(form)
        authors, sources = ListField(self.tr("Add an author")), ListField(self.tr("Add a source"))
        for credits in (authors, sources):
            credits.setToolTip(self.tr("A text, or @ and the id of one of the package’s records"))
        showman = TextField(self.tr("Only the showman sees these"), lines=2)
        comments = TextField(lines=2)
        rows: list[tuple[str, str, Field]] = [
            ("authors", self.tr("Authors"), authors),
            ("sources", self.tr("Sources"), sources),
            ("comments", self.tr("Comments"), comments),
            ("showman_comments", self.tr("For the showman"), showman),
        ]
        for name, title, field in rows:
            form.bind(name, title, field, partial(_read_info, name), partial(_write_info, name))
            form.add_row(title, as_widget(field))


def _read_info(name: str, subject: Any) -> object:
    return getattr(subject.info, name)


def _write_info(name: str, subject: Any, value: object) -> Any:
    return replace(subject, info=replace(subject.info, **{name: value}))


class NotesForm(Form[Question]):
    def __init__(self, session: PackageSession) -> None:
        super().__init__(session, Question)
        InfoRows(self)


class ThemeForm(Form[Theme]):
    finished = Signal()
    """Enter was pressed in the name."""

    def __init__(self, session: PackageSession) -> None:
        super().__init__(session, Theme)
        self.name = LineField(self.tr("Enter goes on to the first question"))
        self.name.returnPressed.connect(self.finished)
        self.add_field("name", self.tr("Theme"), self.name)
        InfoRows(self)


class RoundForm(Form[Round]):
    finished = Signal()
    """Enter was pressed in the name."""

    def __init__(self, session: PackageSession) -> None:
        super().__init__(session, Round)
        self.name = self.add_field("name", self.tr("Round"), LineField())
        self.name.returnPressed.connect(self.finished)
        self.type = self.add_field("type", self.tr("Type"), ChoiceField())
        InfoRows(self)

    def show_subject(self, subject: Round) -> None:
        # Each kind has two spellings; the round keeps the one that it came with.
        table = "table" if subject.type == "table" else DEFAULT_ROUND_TYPE
        final = subject.type if subject.is_final else FINAL_ROUND_TYPE
        self.type.offer(
            [
                (table, self.tr("Table: players pick questions")),
                (final, self.tr("Final: players delete themes")),
            ]
        )
        super().show_subject(subject)
