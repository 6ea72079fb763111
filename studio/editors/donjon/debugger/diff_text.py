"""Renders a word diff as HTML."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QFrame, QTextBrowser

from studio.engines.donjon.replay import DiffKind, DiffRun
from studio.shell.theme import blend, colours


def diff_html(words: Iterable[DiffRun]) -> str:
    """Strike out removed words and underline added ones, so as not to rely on colour."""
    theme = colours()
    styles = {
        DiffKind.KEPT: "",
        DiffKind.REMOVED: _style("line-through", theme.error),
        DiffKind.ADDED: _style("underline", theme.success),
    }
    runs, last = [], DiffKind.KEPT
    for run in words:
        gap = " " if (last, run.edit) == (DiffKind.REMOVED, DiffKind.ADDED) else ""
        runs.append(f'{gap}<span style="{styles[run.edit]}">{escape(run.text)}</span>')
        last = run.edit
    return f'<p style="white-space: pre-wrap; margin-top: 0">{"".join(runs)}</p>'


def report_browser(name: str) -> QTextBrowser:
    """A read-only page whose links only ever reach `anchorClicked`."""
    browser = QTextBrowser(openLinks=False)
    browser.setTabChangesFocus(True)
    browser.setFrameShape(QFrame.Shape.NoFrame)
    browser.setAccessibleName(name)
    browser.setMinimumHeight(1)
    browser.document().setDocumentMargin(8)
    return browser


def _style(decoration: str, colour: str) -> str:
    ground = blend(colour, colours().base, 0.18).name()
    return f"text-decoration: {decoration}; background-color: {ground}"
