"""The package's own details."""

from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QCompleter, QSizePolicy, QToolButton, QWidget

from studio.editors.sigame.forms.fields import CheckField, NumberField
from studio.editors.sigame.forms.form import Form, row_label
from studio.editors.sigame.forms.list_field import ListField
from studio.editors.sigame.forms.node_forms import InfoRows
from studio.editors.sigame.forms.records import RecordsField
from studio.editors.sigame.forms.text_fields import LineField
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Author, Item, Package, Source
from studio.shell.icons import icon
from studio.shell.widgets.layouts import row

_HARDEST = 10
_LOGO_SIDE = 40


class LogoField(QWidget):
    edited = Signal(str)

    def __init__(self, session: PackageSession) -> None:
        super().__init__()
        self._session = session
        self.button = QToolButton()
        self.button.setIconSize(QSize(_LOGO_SIDE, _LOGO_SIDE))
        self.button.setToolTip(self.tr("Choose the logo…"))
        self.button.setAccessibleName(self.tr("Choose the logo…"))
        self.button.clicked.connect(self._choose)
        self._text = LineField(self.tr("Choose an image, or type a link"))
        self._text.setAccessibleName(self.tr("Logo"))
        self._text.edited.connect(self.edited)
        row(self, self.button, self._text, spacing=6)
        self.setFocusProxy(self._text)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        session.thumbnails.ready.connect(self._show_picture)

    def show_value(self, value: str) -> None:
        self._text.show_value(value)
        self._show_picture()

    def _show_picture(self) -> None:
        package = self._session.package
        blob = package.blob(*package.logo_key) if package.logo_key else None
        picture = self._session.thumbnails.pixmap(blob, 2 * _LOGO_SIDE) if blob else None
        self.button.setIcon(QIcon(picture) if picture else icon("image", "muted"))

    def _choose(self) -> None:
        def use(package: Package, item: Item) -> None:
            self._session.edit(replace(package, logo=f"@{item.value}"), self.tr("Set the logo"))

        self._session.media.pick(use, "image")


class PackageForm(Form[Package]):
    def __init__(self, session: PackageSession) -> None:
        super().__init__(session, Package)
        self.setFocusProxy(self.add_field("name", self.tr("Name"), LineField()))
        self.add_field("logo", self.tr("Logo"), LogoField(session))
        self.add_field("tags", self.tr("Tags"), ListField(self.tr("Add a tag")))
        InfoRows(self)
        self.add_field("language", self.tr("Language"), _suggesting("en-US", "ru-RU", "fr-FR"))
        difficulty = self.add_field("difficulty", self.tr("Difficulty"), NumberField(0, _HARDEST))
        difficulty.setToolTip(self.tr("From 1, the easiest, to 10"))
        self.add_field("restriction", self.tr("Age limit"), _suggesting("12+", "18+"))
        self.add_field("date", self.tr("Date"), LineField(self.tr("dd.mm.yyyy")))
        self.add_field("publisher", self.tr("Publisher"), LineField())
        self.add_field(
            "contact_uri", self.tr("Contact"), LineField(self.tr("A link or an e-mail address"))
        )
        quality = CheckField(self.tr("Quality control"))
        quality.setToolTip(
            self.tr("Allows 150 MB on the server, but forbids links and large or unusual files")
        )
        self.bind_attribute("quality_control", quality.text(), quality)
        self.rows.addRow("", quality)
        self.add_field("id", self.tr("Id"), LineField())
        self._add_records()

    def _add_records(self) -> None:
        authors = {
            "id": self.tr("Id"),
            "name": self.tr("First name"),
            "second_name": self.tr("Middle name"),
            "surname": self.tr("Surname"),
            "country": self.tr("Country"),
            "city": self.tr("City"),
        }
        sources = {
            "id": self.tr("Id"),
            "author": self.tr("Author"),
            "title": self.tr("Title"),
            "year": self.tr("Year"),
            "publish": self.tr("Publisher"),
            "city": self.tr("City"),
        }
        self._add_table(
            "author_records", "authors", self.tr("Author records"), RecordsField(Author, authors)
        )
        self._add_table(
            "source_records", "sources", self.tr("Source records"), RecordsField(Source, sources)
        )

    def _add_table(self, name: str, attribute: str, title: str, field: RecordsField) -> None:
        """Under its label, because six columns need the whole width."""
        self.bind_attribute(attribute, title, field, name=name)
        self.rows.addRow(row_label(title, field))
        self.rows.addRow(field)


def _suggesting(*values: str) -> LineField:
    field = LineField(", ".join(values))
    completer = QCompleter(values, field)
    completer.activated.connect(field.edited)
    field.setCompleter(completer)
    return field
