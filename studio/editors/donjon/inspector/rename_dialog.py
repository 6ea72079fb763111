"""Asks for a new name, and validates it as it is typed."""

from __future__ import annotations

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLineEdit, QWidget

from studio.core.problems import ProblemError
from studio.engines.donjon import Build
from studio.engines.donjon.analysis import Edits, Symbol, SymbolKind, rename
from studio.shell.i18n import translate
from studio.shell.widgets.layouts import column
from studio.shell.widgets.plain_text import plain_label

_BUTTONS = QDialogButtonBox.StandardButton


class RenameDialog(QDialog):
    """Once it is accepted, `edits` holds the change."""

    def __init__(self, build: Build, symbol: Symbol, parent: QWidget) -> None:
        super().__init__(parent)
        self._build, self._symbol = build, symbol
        self.edits: Edits = {}
        self.setWindowTitle(self.tr("Rename"))
        self.name = QLineEdit(symbol.name)
        self.name.setAccessibleName(self.tr("New name"))
        self.name.selectAll()
        self.verdict = plain_label(wrap=True)
        self._buttons = QDialogButtonBox(_BUTTONS.Ok | _BUTTONS.Cancel)
        self._buttons.button(_BUTTONS.Ok).setText(self.tr("Rename"))
        prompt = plain_label(self.tr("New name for “{name}”:").format(name=symbol.name))
        hints = [self.tr("Prose and saved commands keep the old name.")]
        if symbol.category in (SymbolKind.ELEMENT, SymbolKind.KIND):
            hints.append(self.tr("To change the gender, type “le” or “la” before the name."))
        if not build.ok:
            hints.append(self.tr("Sentences that have errors may be missed."))
        hint = plain_label(" ".join(hints), wrap=True, muted=True)
        column(self, prompt, self.name, self.verdict, hint, self._buttons, margin=12, spacing=8)
        self.setMinimumWidth(60 * self.fontMetrics().averageCharWidth())
        self._buttons.accepted.connect(self.accept)
        self._buttons.rejected.connect(self.reject)
        self.name.textChanged.connect(self._try_name)
        self._try_name(symbol.name)

    def _try_name(self, name: str) -> None:
        self.edits, verdict = {}, self.tr("Type the new name.")
        if name.strip() not in ("", self._symbol.name):
            try:
                self.edits = rename(self._build, self._symbol, name)
                verdict = self.tr("%n file(s) will change.", "", len(self.edits))
            except ProblemError as refusal:
                verdict = translate(refusal.problem.message)
        self.verdict.setText(verdict)
        self._buttons.button(_BUTTONS.Ok).setEnabled(bool(self.edits))
