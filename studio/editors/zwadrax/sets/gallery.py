"""Shows a set's levels as cards."""

from PySide6.QtCore import QMargins, QMimeData, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QDrag, QFont, QFontMetrics, QIcon, QPainter, QPen
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from studio.core.problems import has_errors
from studio.editors.zwadrax.sets.cards import THUMBNAIL, Card
from studio.editors.zwadrax.sets.dragging import LEVELS_MIME_TYPE
from studio.editors.zwadrax.sets.levels_model import LevelsModel
from studio.shell.i18n import translate
from studio.shell.icons import icon
from studio.shell.models import Index
from studio.shell.theme import blend, colours
from studio.shell.widgets.empty_state import ViewHint

_PADDING = 8
_LINES = 4
_LEADING = 3


class Gallery(QListView):
    def __init__(self, model: LevelsModel) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Levels"))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setDragEnabled(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QListView.Shape.NoFrame)
        self.setUniformItemSizes(True)
        self.setSelectionRectVisible(False)
        self.setSpacing(_PADDING)
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(model, self))
        ViewHint(self, self.tr("This set has no levels yet. Make a new one, or add level files."))

    def gap_at(self, point: QPoint) -> int:
        """Return how many cards come before a point."""
        model = self.model()
        cards = (self.visualRect(model.index(row, 0)) for row in range(model.rowCount()))
        return sum(
            card.bottom() < point.y() or (card.top() <= point.y() and card.center().x() < point.x())
            for card in cards
        )

    def startDrag(self, actions: Qt.DropAction, /) -> None:
        """Qt's own drag would remove the rows, which follow the folder instead."""
        drag, data = QDrag(self), QMimeData()
        data.setData(LEVELS_MIME_TYPE, b"")
        drag.setMimeData(data)
        card = self.viewport().grab(self.visualRect(self.currentIndex()))
        drag.setPixmap(
            card.scaled(card.size() / 2, mode=Qt.TransformationMode.SmoothTransformation)
        )
        drag.exec(Qt.DropAction.MoveAction)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, model: LevelsModel, parent: Gallery) -> None:
        super().__init__(parent)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        text = _LINES * (option.fontMetrics.height() + _LEADING)
        return THUMBNAIL + QSize(2 * _PADDING, 3 * _PADDING + text)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card = self._model.card_at(index)
        if card is None:
            return
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        _draw_frame(painter, option)
        inside = option.rect - QMargins(_PADDING, _PADDING, _PADDING, _PADDING)
        _draw_picture(painter, QRect(inside.topLeft(), THUMBNAIL), card)
        line = inside.adjusted(0, THUMBNAIL.height() + _PADDING, 0, 0)
        line.setHeight(option.fontMetrics.height())
        self._draw_caption(painter, line, option.font, card)
        painter.restore()

    def _draw_caption(self, painter: QPainter, line: QRect, font: QFont, card: Card) -> None:
        theme, status, side = colours(), self._model.status(card), line.height()
        title, bold = QRect(line), QFont(font)
        bold.setBold(True)
        if card.problems and not has_errors(card.problems):
            title.setRight(line.right() - side - _LEADING)
            _draw_icon(painter, icon("warning", "warning"), title.right() + _LEADING, line)
        _draw_text(painter, title, card.path.stem, bold, theme.text)
        line.translate(0, side + _LEADING)
        _draw_icon(painter, icon(status.icon, status.colour), line.left(), line)
        beside = line.adjusted(side + _LEADING, 0, 0, 0)
        _draw_text(painter, beside, status.text, font, getattr(theme, status.colour))
        line.translate(0, side + _LEADING)
        _draw_text(painter, line, self._model.measures(card), font, theme.muted)
        line.translate(0, side + _LEADING)
        colour = theme.warning if card.losing else theme.muted
        _draw_text(painter, line, self._model.summary(card), font, colour)


def _draw_frame(painter: QPainter, option: QStyleOptionViewItem) -> None:
    theme = colours()
    if option.state & QStyle.StateFlag.State_Selected:
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(QPen(QColor(theme.accent), 2 if has_focus else 1))
        painter.setBrush(blend(theme.accent, theme.base, 0.12))
    else:
        painter.setPen(QColor(theme.border))
        painter.setBrush(QColor(theme.alternate))
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 6, 6)


def _draw_picture(painter: QPainter, room: QRect, card: Card) -> None:
    if card.picture is not None:
        target = QRect(
            room.topLeft(),
            card.picture.size().scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio),
        )
        target.moveCenter(room.center())
        painter.drawImage(target, card.picture)
    elif card.problems:
        painter.setPen(QColor(colours().muted))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(room, flags, translate(card.problems[0].message))


def _draw_icon(painter: QPainter, picture: QIcon, left: int, line: QRect) -> None:
    picture.paint(painter, QRect(left, line.top(), line.height(), line.height()))


def _draw_text(painter: QPainter, line: QRect, text: str, font: QFont, colour: str) -> None:
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideRight, line.width())
    painter.drawText(line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)
