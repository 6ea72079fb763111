"""Cut, copy and paste of rounds, themes and questions."""

import atexit

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from studio.core.problems import Problem, ProblemError
from studio.editors.sigame.commands.transfer import FRAGMENT_FORMAT, FragmentMime, fragment_in
from studio.editors.sigame.media import can_take
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame.editing import fragments, structure
from studio.engines.sigame.editing.fragments import Fragment


class NodeClipboard(QObject):
    refused = Signal(Problem)

    def __init__(self, session: PackageSession) -> None:
        super().__init__(session)
        self._session = session
        session.rows_offered.connect(self._paste_rows)

    def copy(self) -> None:
        if self._session.selected:
            fragment = fragments.extract(self._session.package, self._session.selected)
            QGuiApplication.clipboard().setMimeData(FragmentMime(fragment))
            atexit.unregister(_leave_only_text)
            atexit.register(_leave_only_text)

    def cut(self) -> None:
        session = self._session
        self.copy()
        after = structure.remove(
            session.package, session.selected, reprice=session.automatic_prices
        )
        session.edit(after, self.tr("Cut"))

    def paste(self) -> None:
        """Takes nodes from any package, media, or rows of text from a spreadsheet."""
        session, mime = self._session, QGuiApplication.clipboard().mimeData()
        if mime is None:
            return
        if mime.hasFormat(FRAGMENT_FORMAT):
            try:
                self._paste(fragment_in(mime))
            except ProblemError as error:
                self.refused.emit(error.problem)
        elif can_take(mime):
            node = session.node if len(session.current) >= structure.THEME else None
            session.media.take(mime, node.uid if node else None)
        elif mime.text().strip():
            self._paste_rows(mime.text())

    def _paste_rows(self, text: str) -> None:
        self._paste(Fragment.from_text(text))

    def _paste(self, fragment: Fragment) -> None:
        session = self._session
        at = fragments.destination(session.package, session.current, fragment.level)
        after, nodes = fragments.paste(
            session.package, fragment, at, reprice=session.automatic_prices
        )
        session.edit_and_select(after, self.tr("Paste"), nodes)


def _leave_only_text() -> None:
    # Qt keeps the clipboard's data beyond the end of Python, and would crash on an object of ours.
    if QGuiApplication.instance() is not None:
        clipboard = QGuiApplication.clipboard()
        if isinstance(mime := clipboard.mimeData(), FragmentMime):
            clipboard.setText(mime.fragment.as_text())
