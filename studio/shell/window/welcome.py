"""The first page: new documents, samples and recent files."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QVBoxLayout, QWidget

from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.page import Page
from studio.shell.plugin import Plugin
from studio.shell.widgets.icon_label import IconLabel
from studio.shell.widgets.layouts import column, row
from studio.shell.widgets.plain_text import heading, plain_label, plain_tooltip, without_mnemonic
from studio.shell.window.workbench import Workbench

_WIDTH = 1080
_RECENT_SHOWN = 9


class WelcomePage(Page):
    def __init__(self, workbench: Workbench, choose_files: Callable[[], None]) -> None:
        super().__init__()
        self._workbench = workbench
        self.setWindowTitle(self.tr("Welcome"))
        self.setWindowIcon(icon("home"))
        cards = QWidget()
        shelf = row(cards, spacing=14)
        for plugin in workbench.editors.plugins:
            shelf.addWidget(self._card(plugin), 1)
        recent_title = QWidget()
        open_button = _link(self.tr("Open a file…"), "open", choose_files)
        title = heading(self.tr("Recent files"), scale=1.15)
        row(recent_title, title, open_button).insertStretch(1)
        self._recent = QWidget()
        self._recent_grid = QGridLayout(self._recent)
        self._recent_grid.setContentsMargins(0, 0, 0, 0)

        sheet = QWidget(maximumWidth=_WIDTH)
        parts = (self._masthead(), cards, recent_title, self._recent)
        column(sheet, *parts, margin=24, spacing=14).addStretch()
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFrameShape(QFrame.Shape.NoFrame)
        scroller.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(sheet)
        column(self, scroller)
        workbench.recent.changed.connect(self._list_recent)
        self._list_recent()

    def _masthead(self) -> QWidget:
        words, masthead = QWidget(), QWidget()
        motto = self.tr("See what each edit does to your game, as you make it.")
        column(words, heading("Triptych", scale=2), plain_label(motto, muted=True))
        row(masthead, IconLabel(56, icon("triptych")), words, spacing=14).addStretch()
        return masthead

    def _card(self, plugin: Plugin) -> QWidget:
        workbench, card, title = self._workbench, QFrame(), QWidget()
        card.setObjectName("card")
        row(title, IconLabel(32, icon(plugin.name)), heading(plugin.title, scale=1.35), spacing=10)
        summary = plain_label(translate(plugin.summary), wrap=True, muted=True)
        summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        summary.setMinimumHeight(3 * summary.fontMetrics().lineSpacing())
        layout = QVBoxLayout(card)
        layout.setContentsMargins(14, 14, 14, 14)
        layout.setSpacing(2)
        layout.addWidget(title)
        layout.addSpacing(8)
        layout.addWidget(summary)
        for command in (*plugin.new_documents, *plugin.commands):
            perform = partial(workbench.perform, plugin, command)
            glyph = "add" if command in plugin.new_documents else command.icon
            layout.addWidget(_link(translate(command.title), glyph, perform))
        layout.addSpacing(10)
        layout.addWidget(plain_label(self.tr("Samples"), muted=True))
        for sample in plugin.samples:
            open_it = partial(workbench.open_sample, plugin, sample)
            layout.addWidget(_link(translate(sample.title), "file", open_it))
        layout.addStretch()
        return card

    def _list_recent(self) -> None:
        for old in self._recent.findChildren(QWidget):
            old.hide()
            old.deleteLater()
        workbench, grid = self._workbench, self._recent_grid
        paths = workbench.recent.paths[:_RECENT_SHOWN]
        if not paths:
            hint = self.tr("Files that you open will be listed here. You can also drop them here.")
            grid.addWidget(plain_label(hint, wrap=True, muted=True), 0, 0, 1, 3)
        for index, path in enumerate(paths):
            plugin = workbench.editors.plugin_for(path)
            glyph = plugin.name if plugin else "file"
            link = _link(without_mnemonic(path.name), glyph, partial(workbench.open, path))
            link.setToolTip(plain_tooltip(str(path)))
            grid.addWidget(link, *divmod(index, 3))
        for index in range(3):
            grid.setColumnStretch(index, 1)


def _link(text: str, glyph: str, act: Callable[[], object]) -> QPushButton:
    button = QPushButton(icon(glyph, "accent"), text, autoDefault=True)
    button.setObjectName("link")
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.clicked.connect(lambda: act())
    return button
