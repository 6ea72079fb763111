"""The studio's main window."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSettings, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QUndoGroup
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from studio.core.file_errors import problem_of
from studio.core.problems import Problem
from studio.shell.docks.docks import Docks
from studio.shell.i18n import describe
from studio.shell.jobs import Job
from studio.shell.page import Page
from studio.shell.plugin import Plugin
from studio.shell.preferences import Preferences
from studio.shell.tab import EditorTab
from studio.shell.widgets.banner import Banner, FloatingBanner, Tone
from studio.shell.widgets.layouts import column
from studio.shell.window.document_manager import DocumentManager
from studio.shell.window.menu_bar import Menus
from studio.shell.window.safeguards import Safeguards
from studio.shell.window.status_bar import StatusBar
from studio.shell.window.tabs import PageTabs
from studio.shell.window.welcome import WelcomePage

_GEOMETRY = "window/geometry"
_DOCKS = "window/docks"
_REPORTS_SHOWN = 4
_USUAL_SIZE = QSize(1440, 900)


class MainWindow(QMainWindow):
    """Builds the parts of the window, and keeps them in step with the page in front."""

    def __init__(self, plugins: Sequence[Plugin], preferences: Preferences) -> None:
        super().__init__()
        self._is_closed = False
        self._reports: list[str] = []
        self.tabs = PageTabs()
        centre = QWidget()
        self.banner = FloatingBanner(centre, at_bottom=True)
        self.recovery_banner = Banner(closable=False)
        self.status = StatusBar()
        self.undo_group = QUndoGroup(self)
        self.workspace = DocumentManager(self, self.tabs, plugins, preferences)
        self.docks = Docks(self, plugins, self.undo_group)
        self.menus = Menus(self, self.workspace, self.docks, self.undo_group)
        self.safeguards = Safeguards(self.workspace, self.banner, self.recovery_banner)
        self.recovery = self.safeguards.recovery

        column(centre, self.recovery_banner).addWidget(self.tabs, 1)
        self.setCentralWidget(centre)
        self.status.insertPermanentWidget(0, self.menus.file.encoding.button)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() * 0.9))
        self._connect()
        self._show_current_page()

    def restore_layout(self) -> None:
        settings = QSettings()
        if not settings.contains(_GEOMETRY) and self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)  # a small screen: take it all
        for key, restore in ((_GEOMETRY, self.restoreGeometry), (_DOCKS, self.docks.restore_state)):
            if isinstance(stored := settings.value(key), QByteArray):
                restore(stored)

    def resume(self) -> None:
        """Bring back the last tabs, and offer whatever a crash left unsaved."""
        self.safeguards.resume()

    def open_paths(self, paths: Iterable[Path]) -> None:
        for path in paths:
            if path.is_dir():
                self.docks.files.show_folder(path)
                self.docks.files.bring_forward()
            else:
                self.workspace.open(path)

    def show_welcome(self) -> None:
        page = next((each for each in self.tabs.pages if isinstance(each, WelcomePage)), None)
        self.tabs.show_page(page or WelcomePage(self.workspace, self.menus.file.choose_files))

    def welcome_if_empty(self) -> None:
        if not self.tabs.count() and not self._is_closed:
            self.show_welcome()

    def show_fault(self, error: BaseException) -> None:
        if tab := self.tabs.current_tab:
            tab.preview.show_fault(error)
        else:
            self._show_problem(problem_of(error))

    def discard(self) -> None:
        """Close without a question, and without remembering the tabs."""
        self._is_closed = True
        self.safeguards.close()
        for page in self.tabs.pages:
            self.tabs.remove_page(page)
        self.safeguards.delete_copies()
        for job in self.findChildren(Job):
            job.close()
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._is_closed:
            return
        documents = [document for _, document in self.tabs.documents()]
        if self.workspace.saver.is_saving or not self.workspace.confirm_closing(documents):
            event.ignore()
            return
        settings = QSettings()
        settings.setValue(_GEOMETRY, self.saveGeometry())
        settings.setValue(_DOCKS, self.docks.save_state())
        self.safeguards.session.write_now()
        self.discard()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _local_paths(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = _local_paths(event.mimeData())
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # The program that they were dragged from waits until this returns.
        QTimer.singleShot(0, self, lambda: self.open_paths(paths))

    def _connect(self) -> None:
        self.tabs.currentChanged.connect(self._show_current_page)
        self.tabs.labels_changed.connect(self._show_title)
        self.tabs.page_added.connect(self._follow)
        self.tabs.page_removed.connect(self.welcome_if_empty)
        self.tabs.page_removed.connect(self.docks.outline.release)
        self.docks.files.open_requested.connect(self.workspace.open)
        self.menus.welcome_requested.connect(self.show_welcome)
        self.tabs.close_requested.connect(self.workspace.close_page)
        self.workspace.reported.connect(self._show_problem)
        self.workspace.status_shown.connect(self.status.show_temporarily)
        self.status.problems_requested.connect(self._toggle_problems)
        application = QApplication.instance()
        if isinstance(application, QApplication):
            application.focusChanged.connect(self.menus.edit.follow_focus)

    def _follow(self, page: Page) -> None:
        if isinstance(page, EditorTab):
            page.problems_changed.connect(self._show_problems)
            page.layout_changed.connect(self._fit_docks)
            page.current_document_changed.connect(self._activate_undo)

    def _show_current_page(self) -> None:
        page = self.tabs.current_page
        self.menus.show_page(page)
        self._fit_docks()
        self._show_problems()
        self._activate_undo()
        self._show_title()

    def _fit_docks(self) -> None:
        self.docks.show_page(self.tabs.current_page)

    def _show_title(self) -> None:
        page = self.tabs.current_page
        name = page.windowTitle().replace("[*]", "[*][*]") if page else ""
        self.setWindowTitle(f"{name}[*] — Triptych")
        self.setWindowModified(page is not None and page.is_modified)

    def _show_problems(self) -> None:
        tab = self.tabs.current_tab
        self.docks.show_problems(tab)
        self.status.show_counts(tab.problems if tab else ())

    def _toggle_problems(self) -> None:
        if self.docks.problems.isVisible():
            self.docks.problems.close()
        else:
            self.docks.problems.bring_forward()

    def _activate_undo(self) -> None:
        tab = self.tabs.current_tab
        stack = tab.current_document.undo_stack if tab else None
        if stack is not None:
            self.undo_group.addStack(stack)
        self.undo_group.setActiveStack(stack)  # type: ignore[arg-type]

    def _show_problem(self, problem: Problem) -> None:
        """Earlier reports stay, so that opening several bad files tells of each."""
        lines = dict.fromkeys([*(self._reports if self.banner.has("") else ()), describe(problem)])
        self._reports = list(lines)[-_REPORTS_SHOWN:]
        self.banner.show_message("\n".join(self._reports), Tone.ERROR)


def _local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
