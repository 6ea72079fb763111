"""The three layouts of a tab, and the splitter that arranges its panes in them."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QSplitter, QWidget

from studio.shell.preview_pane import PreviewPane


class TabLayout(StrEnum):
    """What a tab shows. The values are stored in tab records."""

    EDITOR = "editor"
    SPLIT = "split"
    PLAYER = "player"

    @property
    def next(self) -> "TabLayout":
        layouts = list(TabLayout)
        return layouts[(layouts.index(self) + 1) % len(layouts)]


class Panes(QSplitter):
    """Shows the editor, the preview, or both side by side."""

    layout_changed = Signal()
    share_changed = Signal()

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False)
        self.tab_layout = TabLayout.SPLIT
        self.splitterMoved.connect(self._keep_share)

    def fill(
        self, editor: QWidget, preview: PreviewPane, author_tools: Sequence[QWidget], share: int
    ) -> None:
        """Take the panes. `share` is the editor's part of the width, in percent."""
        self.editor, self._preview, self._author_tools = editor, preview, author_tools
        self.addWidget(editor)
        self.addWidget(preview)
        self._share: float = share
        self._divide()
        self.setFocusProxy(editor)
        preview.player_view.moved.connect(self._show_panes)

    def set_tab_layout(self, layout: TabLayout) -> None:
        """Change the layout, and move the focus out of whatever that hides."""
        if layout is self.tab_layout:
            return
        focused = QApplication.focusWidget()
        self.tab_layout = layout
        self.setFocusProxy(self._preview if layout is TabLayout.PLAYER else self.editor)
        self._show_panes()
        self.layout_changed.emit()
        if focused is not None and self.isVisible() and not focused.isVisible():
            self.setFocus()

    def focus_pane(self, pane: QWidget) -> None:
        """Show a pane and give it the focus, now and whenever the tab is given it."""
        self.reveal(pane)
        self.setFocusProxy(pane)
        while (proxy := pane.focusProxy()) is not None:
            pane = proxy
        if pane.window() is not self.window():  # it is in the player's window
            pane.activateWindow()
        pane.setFocus()

    def reveal(self, widget: QWidget) -> None:
        """Go to the split layout if the present one hides this widget."""
        if any(each is widget or each.isAncestorOf(widget) for each in self._hidden()):
            self.set_tab_layout(TabLayout.SPLIT)

    def stored_state(self) -> dict[str, object]:
        return {"layout": self.tab_layout.value, "editor_share": self._share}

    def restore_stored_state(self, state: Mapping[str, object]) -> None:
        share, layout = state.get("editor_share"), state.get("layout")
        if isinstance(share, int | float) and 0 < share < 100:
            self._share = share
            self._divide()
        if isinstance(layout, str) and layout in list(TabLayout):
            self.set_tab_layout(TabLayout(layout))

    def _hidden(self) -> list[QWidget]:
        if self.tab_layout is TabLayout.EDITOR:
            return [self._preview]
        if self.tab_layout is TabLayout.SPLIT:
            return []
        # With the player's view on another display, the tab is the author's console.
        is_console = self._preview.player_view.is_detached
        return [self.editor] if is_console else [self.editor, *self._author_tools]

    def _show_panes(self) -> None:
        hidden = self._hidden()
        # Qt moves the focus out of a widget as it is hidden, so the others are shown first.
        for widget in (self.editor, self._preview, *self._author_tools):
            if widget not in hidden and widget.isHidden():
                widget.show()
        for widget in hidden:
            widget.hide()
        self._divide()

    def _divide(self) -> None:
        # Sizes that are too large for any screen are taken as proportions.
        self.setSizes([round(1000 * self._share), round(1000 * (100 - self._share))])

    def _keep_share(self) -> None:
        editor, preview = self.sizes()
        self._share = round(100 * editor / (editor + preview), 1)
        self.share_changed.emit()
