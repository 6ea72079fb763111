"""Shows the encoding of the text in front, and lets the author choose another."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu, QToolButton

from studio.core.files import Fingerprint
from studio.core.text import ENCODINGS, TextFormat
from studio.shell.actions import fill, make_action
from studio.shell.encoded_document import EncodedDocument
from studio.shell.page import Page
from studio.shell.tab import EditorTab
from studio.shell.window.document_manager import DocumentManager


class EncodingCommands(QObject):
    """Its `menu` goes in the File menu, and its `button` in the status bar."""

    def __init__(self, manager: DocumentManager) -> None:
        super().__init__(manager.window)
        self._manager = manager
        self.menu = QMenu(self.tr("Encodin&g"), manager.window)
        self._reopen_actions = {
            encoding: make_action(
                self.menu,
                self.tr("Reopen as {encoding}").format(encoding=_name(encoding)),
                partial(self._reopen_as, encoding),
                checkable=True,
            )
            for encoding in ENCODINGS
        }
        fill(self.menu, [None])
        self._convert_action = make_action(self.menu, self.tr("Convert to UTF-8"), self._convert)
        self.button = QToolButton(manager.window, autoRaise=True)
        self.button.clicked.connect(self._show_menu)  # a menu's arrow would cover the text
        self.button.setToolTip(
            self.tr("The file's encoding. If the text looks garbled, reopen it in another one.")
        )
        manager.tabs.currentChanged.connect(self._refresh)
        manager.tabs.page_added.connect(self._follow)
        self._refresh()

    def _document(self) -> EncodedDocument[Any] | None:
        tab = self._manager.tabs.current_tab
        documents = (tab.current_document, *tab.documents) if tab else ()
        return next((each for each in documents if isinstance(each, EncodedDocument)), None)

    def _follow(self, page: Page) -> None:
        if isinstance(page, EditorTab):
            page.current_document_changed.connect(self._refresh)
            page.status_changed.connect(self._refresh)
            page.content_changed.connect(self._refresh)

    def _refresh(self) -> None:
        document = self._document()
        self.button.setVisible(document is not None)
        self.menu.menuAction().setEnabled(document is not None)
        text_format = document.text_format if document else TextFormat()
        self.button.setText(_name(text_format.encoding) + " BOM" * text_format.has_bom)
        self._convert_action.setEnabled(text_format != text_format.as_plain_utf8())
        for encoding, action in self._reopen_actions.items():
            action.setEnabled(document is not None and document.path is not None)
            action.setChecked(encoding == text_format.encoding)

    def _show_menu(self) -> None:
        self.menu.popup(self.button.mapToGlobal(QPoint(0, -self.menu.sizeHint().height())))

    def _reopen_as(self, encoding: str) -> None:
        manager, document = self._manager, self._document()
        if document and (path := document.path) and manager.confirm_closing([document]):
            with manager.reporting(path):
                fingerprint, revision = Fingerprint.of(path), document.revision
                content = manager.read(document.title, partial(document.read_as, path, encoding))
                document.require_revision(revision)
                document.replace_content(content, self._reopen_actions[encoding].text())
                document.fingerprint = fingerprint
                document.undo_stack.setClean()
        self._refresh()

    def _convert(self) -> None:
        if (document := self._document()) is not None:
            document.convert_to_utf8()


def _name(encoding: str) -> str:
    return (
        encoding.upper().replace("WINDOWS", "Windows").replace("-LE", " LE").replace("-BE", " BE")
    )
