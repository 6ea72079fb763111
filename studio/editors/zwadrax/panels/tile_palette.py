"""The tiles to draw with."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from studio.editors.zwadrax.canvas.keyboard import typed_tile
from studio.editors.zwadrax.display.colours import faded
from studio.editors.zwadrax.display.labels import tile_name
from studio.editors.zwadrax.display.tiles import tile_pixmap
from studio.editors.zwadrax.tools.edit_state import EditState
from studio.engines.zwadrax import Tile
from studio.shell.widgets.plain_text import plain_tooltip

_TILES = (*(tile for tile in Tile if tile is not Tile.EMPTY), Tile.EMPTY)
_ICON, _PADDING = 28, 4
_SCROLL_BAR = 12


class TilePalette(QListWidget):
    """Shows the tiles in two columns, so that pairs stay together, each with its character."""

    def __init__(self, state: EditState) -> None:
        super().__init__()
        self._state = state
        slot = QSize(
            _ICON + 2 * _PADDING + self.fontMetrics().height() * 2 // 3, _ICON + 2 * _PADDING
        )
        for tile in _TILES:
            item = QListWidgetItem(tile_name(tile), self)
            key = self.tr("Space") if tile is Tile.EMPTY else tile.value
            item.setToolTip(plain_tooltip(f"{tile_name(tile)} ( {key} )"))
            item.setSizeHint(slot)
        self.setItemDelegate(_TileDelegate(self))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setViewportMargins(_PADDING, _PADDING, 0, 0)
        self.setFixedWidth(2 * slot.width() + _PADDING + _SCROLL_BAR + 1)
        self.viewport().setAutoFillBackground(False)
        self.setMouseTracking(True)
        self.setAccessibleName(self.tr("Tiles"))
        self._show_choice()
        self.currentRowChanged.connect(self._choose)
        state.tile_changed.connect(self._show_choice)

    def rect_of(self, tile: Tile) -> QRect:
        return self.visualItemRect(self.item(_TILES.index(tile)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (tile := typed_tile(event)) is not None:
            self._state.choose_tile(tile)
        else:
            super().keyPressEvent(event)

    def _choose(self, row: int) -> None:
        self._state.choose_tile(_TILES[row])

    def _show_choice(self) -> None:
        with QSignalBlocker(self):
            self.setCurrentRow(_TILES.index(self._state.tile))


class _TileDelegate(QStyledItemDelegate):
    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        tile, rect, accent = _TILES[index.row()], option.rect, option.palette.highlight().color()
        chosen = bool(option.state & QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if chosen or option.state & QStyle.StateFlag.State_MouseOver:
            focused = option.state & QStyle.StateFlag.State_HasFocus
            painter.setPen(QPen(accent, 2 if focused else 1) if chosen else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(faded(accent, 0.22 if chosen else 0.1))
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), 4, 4)
        picture = QRect(rect.left() + _PADDING, rect.top() + _PADDING, _ICON, _ICON)
        muted = option.palette.placeholderText().color()
        if tile is Tile.EMPTY:
            painter.setPen(QPen(muted, 1, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(picture.adjusted(1, 1, -1, -1), 3, 3)
        else:
            pixels = round(_ICON * painter.device().devicePixelRatioF())
            painter.drawPixmap(picture, tile_pixmap(tile, pixels))
            painter.setPen(muted)
            caption = rect.adjusted(_PADDING + _ICON, 0, -1, 0)
            painter.drawText(caption, Qt.AlignmentFlag.AlignCenter, tile.value)
        painter.restore()
