"""The editor's side of the tab: the board over its form, and the package's other pages."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QSplitter, QStackedWidget, QTabBar, QWidget

from studio.editors.sigame.board.pane import BoardPane
from studio.editors.sigame.commands.nodes import NodeCommands
from studio.editors.sigame.forms.form import Form
from studio.editors.sigame.media import SizeGauge
from studio.editors.sigame.pages.inspector import Inspector
from studio.editors.sigame.search.commands import Search
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Address, Place, locate
from studio.engines.sigame.editing.order import nearest
from studio.engines.sigame.editing.search import Match
from studio.shell.actions import make_action
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.lazy_page import LazyPage, content_of

if TYPE_CHECKING:  # pages are loaded when they are first shown, for a quick start
    from studio.editors.sigame.forms.package_form import PackageForm
    from studio.editors.sigame.media.library import MediaLibrary

_SIZE_PAUSE_MS = 200


class Pages(QWidget):
    def __init__(self, session: PackageSession, commands: NodeCommands) -> None:
        super().__init__()
        self._session = session
        self.board, self.inspector = BoardPane(session, commands), Inspector(session)
        self.splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        self.splitter.addWidget(self.board)
        self.splitter.addWidget(self.inspector)
        self.splitter.setSizes([4700, 5300])
        self.splitter.setFocusProxy(self.board)
        self.package = LazyPage(self._make_package_form)
        self.library = LazyPage(self._make_library)
        self.statistics = LazyPage(self._make_statistics)
        self.text = LazyPage(self._make_text)
        self.gauge = SizeGauge()
        self._size_timer = QTimer(self, singleShot=True, interval=_SIZE_PAUSE_MS)
        self.search = Search(session, self)
        self.bar = QTabBar(
            documentMode=True, drawBase=False, expanding=False, changeCurrentOnDrag=True
        )
        self.bar.setAcceptDrops(True)
        self.bar.setAccessibleName(self.tr("Pages"))
        self._stack = QStackedWidget()
        self.view_entries = [
            self._add_page(self.splitter, self.tr("Board"), "table"),
            self._add_page(self.package, self.tr("Package"), "info"),
            self._add_page(self.library, self.tr("Media"), "image"),
            self._add_page(self.statistics, self.tr("Statistics"), "chart"),
            self._add_page(self.text, self.tr("Text"), "text"),
        ]
        header = QWidget()
        line = row(header)
        line.addWidget(self.bar, 1)
        line.addWidget(self.gauge)
        line.addSpacing(6)
        column(self, header, self.search).addWidget(self._stack, 1)
        self.setFocusProxy(self.board)
        make_action(self.inspector, "", self.board.setFocus, shortcut="Esc", local=True)
        self._connect()
        self._show_size()

    def show_page(self, page: QWidget) -> None:
        self.bar.setCurrentIndex(self._stack.indexOf(page))

    def reveal(self, place: Place) -> None:
        """Goes to a problem's place, and puts the focus in its field."""
        package = self._session.package
        address = (
            nearest(package, place.address) if place.uid is None else locate(package, place.uid)
        )
        if address is None:
            return
        if place.media and not address and not place.field:
            self.show_page(self.library)
            self.library.content.select(place.media)
        elif address and (place.step is not None or place.field == "script"):
            self._session.select(address)
            self.show_page(self.splitter)
            self.inspector.show_step(place.step)
        elif form := self._show_form(address, place.field):
            form.focus_on(form.field(place.field) or form.main_field())

    def _add_page(self, page: QWidget, title: str, icon: str) -> QAction:
        def go() -> None:
            self.show_page(page)
            content_of(page).setFocus()

        self._stack.addWidget(page)
        number = self.bar.addTab(title) + 1
        action = make_action(self, title, go, icon=icon, shortcut=f"Ctrl+{number}")
        self.bar.setTabToolTip(number - 1, action.toolTip())
        return action

    def _connect(self) -> None:
        session = self._session
        self.bar.currentChanged.connect(self._stack.setCurrentIndex)
        self.gauge.clicked.connect(lambda: self.show_page(self.library))
        self._size_timer.timeout.connect(self._show_size)
        self.search.match_chosen.connect(self._show_match)
        self.search.closed.connect(self.setFocus)
        session.package_changed.connect(self._show_package)
        session.chosen.connect(lambda: self.show_page(self.splitter))
        session.field_wanted.connect(self._focus_field)

    def _make_package_form(self) -> "PackageForm":
        from studio.editors.sigame.forms.package_form import PackageForm

        return PackageForm(self._session)

    def _make_text(self) -> QWidget:
        from studio.editors.sigame.reading.page import TextPage

        return TextPage(self._session)

    def _make_statistics(self) -> QWidget:
        from studio.editors.sigame.pages.statistics import StatisticsPage

        return StatisticsPage(self._session)

    def _make_library(self) -> "MediaLibrary":
        from studio.editors.sigame.media.library import MediaLibrary

        library = MediaLibrary(self._session.media)
        library.set_package(self._session.package)
        library.use_activated.connect(self._show_use)
        return library

    def _show_package(self) -> None:
        self._size_timer.start()
        if self.library.is_made:
            self.library.content.set_package(self._session.package)

    def _show_size(self) -> None:
        self.gauge.set_package(self._session.package)

    def _show_use(self, uid: int) -> None:
        self.reveal(Place(uid=uid))

    def _focus_field(self, field: str) -> None:
        if self._session.current:
            self.reveal(Place(self._session.current, field=field))

    def _show_form(self, address: Address, field: str) -> Form[Any] | None:
        if not address:
            self.show_page(self.package)
            return self.package.content
        if address != self._session.current:
            self._session.select(address)
        self.show_page(self.splitter)
        return self.inspector.form_with(field)

    def _show_match(self, match: Match) -> None:
        """Selects the words that were found, and leaves the focus with the search."""
        form = self._show_form(match.address, match.spot.field)
        if match.spot.field == "script":
            self.inspector.show_step(None)
        elif form and (field := form.field(match.spot.field)):
            form.select_text(field, match.found)
