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
from studio.shell.window.about import show_manual
from studio.shell.window.document_manager import DocumentManager

_WIDTH = 1080
_RECENT_SHOWN = 9


class WelcomePage(Page):
    """Shows a card for each game, above the recent files."""

    def __init__(self, manager: DocumentManager, choose_files: Callable[[], None]) -> None:
        super().__init__()
        self._manager = manager
        self.setWindowTitle(self.tr("Welcome"))
        self.setWindowIcon(icon("home"))
        cards = QWidget()
        card_row = row(cards, spacing=14)
        for plugin in manager.editors.plugins:
            card_row.addWidget(self._card(plugin), 1)
        recent_title = QWidget()
        open_button = _link(self.tr("Open a file…"), "open", choose_files)
        title = heading(self.tr("Recent files"), scale=1.15)
        row(recent_title, title, open_button).insertStretch(1)
        self._recent = QWidget()
        self._recent_grid = QGridLayout(self._recent)
        self._recent_grid.setContentsMargins(0, 0, 0, 0)

        content = QWidget(maximumWidth=_WIDTH)
        parts = (self._header(), cards, recent_title, self._recent)
        column(content, *parts, margin=24, spacing=14).addStretch()
        scroll_area = QScrollArea(widgetResizable=True)
        scroll_area.setFrameShape(QFrame.Shape.NoFrame)
        scroll_area.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        scroll_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll_area.setWidget(content)
        column(self, scroll_area)
        manager.recent.changed.connect(self._list_recent)
        self._list_recent()

    def _header(self) -> QWidget:
        titles, header = QWidget(), QWidget()
        tagline = self.tr("See what each edit does to your game, as you make it.")
        column(titles, heading("Triptych", scale=2), plain_label(tagline, muted=True))
        row(header, IconLabel(56, icon("triptych")), titles, spacing=14).addStretch()
        return header

    def _card(self, plugin: Plugin) -> QWidget:
        manager, card, title = self._manager, QFrame(), QWidget()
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
        learn = partial(show_manual, manager.window, plugin.first_steps)
        layout.addWidget(_link(self.tr("First steps"), "help", learn))
        for command in (*plugin.new_documents, *plugin.commands):
            perform = partial(manager.perform, plugin, command)
            icon_name = "add" if command in plugin.new_documents else command.icon
            layout.addWidget(_link(translate(command.title), icon_name, perform))
        layout.addSpacing(10)
        layout.addWidget(plain_label(self.tr("Samples"), muted=True))
        for sample in plugin.samples:
            open_sample = partial(manager.open_sample, plugin, sample)
            layout.addWidget(_link(translate(sample.title), "file", open_sample))
        layout.addStretch()
        return card

    def _list_recent(self) -> None:
        for old in self._recent.findChildren(QWidget):
            old.hide()
            old.deleteLater()
        manager, grid = self._manager, self._recent_grid
        paths = manager.recent.paths[:_RECENT_SHOWN]
        if not paths:
            hint = self.tr("Files that you open will be listed here. You can also drop them here.")
            grid.addWidget(plain_label(hint, wrap=True, muted=True), 0, 0, 1, 3)
        for index, path in enumerate(paths):
            plugin = manager.editors.plugin_for(path)
            icon_name = plugin.name if plugin else "file"
            link = _link(without_mnemonic(path.name), icon_name, partial(manager.open, path))
            link.setToolTip(plain_tooltip(str(path)))
            grid.addWidget(link, *divmod(index, 3))
        for index in range(3):
            grid.setColumnStretch(index, 1)


def _link(text: str, icon_name: str, slot: Callable[[], object]) -> QPushButton:
    button = QPushButton(icon(icon_name, "accent"), text, autoDefault=True)
    button.setObjectName("link")
    button.setCursor(Qt.CursorShape.PointingHandCursor)
    button.clicked.connect(lambda: slot())
    return button
