"""A field for a condition or a value in the story's language."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit, QWidget

from studio.core.problems import Problem, ProblemError, TextEdits
from studio.editors.donjon.session import DebugSession
from studio.engines.donjon.replay import Watch
from studio.shell.actions import tool_button
from studio.shell.i18n import translate
from studio.shell.widgets.banner import Banner, Tone
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import without_mnemonic


class WatchEntry(QWidget):
    """Passes on only what the story understands, and says what is wrong with the rest."""

    entered = Signal(Watch)

    def __init__(self, session: DebugSession, prompt: str, *actions: QAction) -> None:
        super().__init__()
        self._session = session
        self.field = QLineEdit(placeholderText=prompt)
        self.field.setAccessibleName(prompt)
        self.complaint = Banner(closable=False)
        line = QWidget()
        row(line, self.field, *map(tool_button, actions), margin=4, spacing=2)
        column(self, line, self.complaint)
        self.setFocusProxy(self.field)
        self.field.returnPressed.connect(self._enter)
        self.field.textEdited.connect(self.complaint.clear)

    def _enter(self) -> None:
        watch, replayer = Watch(self.field.text().strip()), self._session.replayer
        if not watch.text:
            return
        try:
            if replayer is not None:
                watch.reader(replayer)
        except ProblemError as error:
            self._show_error(watch.text, error.problem)
        else:
            self.field.setText("")
            self.complaint.clear()
            self.entered.emit(watch)

    def _show_error(self, text: str, problem: Problem) -> None:
        """A fix is one click away, since not every keyboard has French accents."""
        fixes = {
            without_mnemonic(translate(fix.title)): partial(self._enter_instead, fix.change(text))
            for fix in problem.fixes
            if isinstance(fix.change, TextEdits)
        }
        self.complaint.show_message(translate(problem.message), Tone.ERROR, fixes)

    def _enter_instead(self, text: str) -> None:
        self.field.setText(text)
        self.field.setFocus()
        self._enter()
