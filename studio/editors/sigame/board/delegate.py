"""Paints the board's cells. Shape tells the completion as well as colour does."""

from typing import NamedTuple

from PySide6.QtCore import (
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from studio.editors.sigame.board.model import BoardModel
from studio.editors.sigame.common import labels
from studio.editors.sigame.session import PackageSession
from studio.engines.sigame import Blob, MediaFile, Question, Theme
from studio.engines.sigame.editing.completion import Completion, completion_of
from studio.shell.icons import icon
from studio.shell.theme import Colours, blend, colours

_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_SELECTED, _FOCUS = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus
_RADIUS = 4
_MOST_PICTURES = 500
_THUMBNAIL_SIDE = 96


class _Look(NamedTuple):
    fill: QColor
    edge: QPen


class _Cell(NamedTuple):
    """All that decides how a cell looks. Tuples compare by identity first, so this is quick."""

    subject: str | Question
    problem: QIcon | None
    size: QSize
    ratio: float
    state: QStyle.StateFlag
    media: tuple[MediaFile, ...]


class _Picture(NamedTuple):
    cell: _Cell
    pixmap: QPixmap
    awaited: Blob | None
    """The cell was drawn without this file's thumbnail, which was not ready."""


class _Pens:
    """The pens and fonts of one theme and font size, made once: painting is a hot path."""

    def __init__(self, theme: Colours, font: QFont) -> None:
        self.text, self.muted, self.accent = map(QColor, (theme.text, theme.muted, theme.accent))
        self.ground = QColor(theme.base)
        none, edge = QPen(Qt.PenStyle.NoPen), blend(theme.text, theme.base, 0.3)
        self.theme = _Look(blend(theme.text, theme.base, 0.08), none)
        self.completions = {
            Completion.FILLED: _Look(blend(theme.accent, theme.base, 0.17), none),
            Completion.STARTED: _Look(
                QColor(theme.base), QPen(blend(theme.accent, theme.base, 0.6))
            ),
            Completion.BLANK: _Look(QColor(theme.base), QPen(edge, 1, Qt.PenStyle.DashLine)),
            Completion.EMPTY_CELL: _Look(QColor(theme.base), none),
        }
        self.selected, self.focused = QPen(self.accent, 1.5), QPen(self.accent, 2.5)
        self.plain, self.bold = QFont(font), QFont(font)
        self.bold.setBold(True)
        self.metrics, self.bold_metrics = QFontMetrics(self.plain), QFontMetrics(self.bold)
        self.line = self.bold_metrics.height()


class CellDelegate(QStyledItemDelegate):
    """Keeps each cell as a picture, since drawing one from Python takes ten times as long."""

    def __init__(self, session: PackageSession, model: BoardModel, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._model = session, model
        self._pens = _Pens(colours(), QFont())
        self._pictures: dict[int, _Picture] = {}
        self._awaited: Blob | None = None

    def restyle(self, font: QFont) -> None:
        self._pens = _Pens(colours(), font)
        self._pictures.clear()

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        node, area = self._model.node_of(index), option.rect
        if node is None:
            if self._model.is_spare(index):
                self._paint_spare(painter, area, "" if index.column() else index.data())
            return
        cell = _Cell(
            labels.title(node, self._model.address_of(index)) if isinstance(node, Theme) else node,
            labels.problem_icon(node, self._session.problems_of(node)),
            area.size(),
            painter.device().devicePixelRatio(),
            option.state,
            self._session.package.media,
        )
        picture = self._pictures.get(node.uid)
        if picture is None or picture.cell != cell or self._thumbnail_of(picture.awaited):
            picture = self._picture_of(node, cell)
        painter.drawPixmap(area.topLeft(), picture.pixmap)

    def _picture_of(self, node: Theme | Question, cell: _Cell) -> _Picture:
        picture = QPixmap(cell.size * cell.ratio)
        picture.setDevicePixelRatio(cell.ratio)
        picture.fill(self._pens.ground)
        self._awaited = None
        with QPainter(picture) as painter:
            self._paint_cell(painter, node, cell)
        if len(self._pictures) > _MOST_PICTURES:
            self._pictures.clear()
        self._pictures[node.uid] = _Picture(cell, picture, self._awaited)
        return self._pictures[node.uid]

    def _paint_cell(self, painter: QPainter, node: Theme | Question, cell: _Cell) -> None:
        pens, box = self._pens, QRect(QPoint(), cell.size).adjusted(2, 2, -1, -1)
        completion = completion_of(node) if isinstance(node, Question) else None
        look = pens.completions[completion] if completion else pens.theme
        edge = pens.selected if cell.state & _SELECTED else look.edge
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(pens.focused if cell.state & _FOCUS else edge)
        painter.setBrush(look.fill)
        painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), _RADIUS, _RADIUS)
        inner = box.adjusted(6, 1, -4, -1)
        if isinstance(node, Theme):
            self._paint_theme(painter, inner, node, cell)
        elif completion is Completion.EMPTY_CELL:
            painter.setPen(pens.muted)
            painter.drawText(inner, Qt.AlignmentFlag.AlignCenter, "—")
        else:
            self._paint_question(
                painter, inner, node, cell, is_blank=completion is Completion.BLANK
            )

    def _paint_spare(self, painter: QPainter, box: QRect, text: str) -> None:
        side = self._pens.line
        icon("add", "muted").paint(
            painter, QRect(box.x() + 5, box.center().y() - side // 2 + 1, side, side)
        )
        if text:
            painter.setFont(self._pens.plain)
            painter.setPen(self._pens.muted)
            painter.drawText(box.adjusted(side + 8, 0, 0, 0), _LEFT, text)

    def _paint_theme(self, painter: QPainter, box: QRect, theme: Theme, cell: _Cell) -> None:
        pens, text = self._pens, str(cell.subject)
        box.setRight(self._paint_icons(painter, box, [cell.problem], box.left()))
        painter.setFont(pens.bold)
        painter.setPen(pens.text if theme.name else pens.muted)
        lines = _wrapped(text, pens.bold, box.width(), max(1, box.height() // pens.line))
        painter.drawText(box, _LEFT, "\n".join(lines))

    def _paint_question(
        self, painter: QPainter, box: QRect, question: Question, cell: _Cell, *, is_blank: bool
    ) -> None:
        """The price, the answer and the question follow each other for as long as there is room."""
        pens, price = self._pens, str(question.price)
        count = max(1, box.height() // pens.line)
        media = labels.media_types(question)
        picture = self._thumbnail(question) if media else None
        media = [kind for kind in media if kind != "image" or picture is None]
        if picture and box.width() - box.height() >= 7 * pens.line:
            box.setRight(_draw_picture(painter, box, picture))
            picture = None
        top = QRect(
            box.x(), box.y() + (box.height() - count * pens.line) // 2, box.width(), pens.line
        )
        below = top.translated(0, pens.line)
        if picture:
            top.setRight(_draw_picture(painter, top.adjusted(0, -2, 0, 2), picture))
        painter.setFont(pens.bold)
        painter.setPen(pens.muted if is_blank else pens.accent)
        painter.drawText(top, _LEFT, price)
        marks = [cell.problem, labels.type_icon(question), *map(labels.item_icon, media)]
        top.setLeft(top.left() + pens.bold_metrics.horizontalAdvance(price))
        top.setRight(self._paint_icons(painter, top, marks, top.left()))
        if not is_blank:
            top.setLeft(top.left() + pens.line // 3)
            self._paint_words(painter, question, top, below, count - 1)

    def _paint_words(
        self, painter: QPainter, question: Question, top: QRect, below: QRect, count: int
    ) -> None:
        """`below` is the first of `count` lines under the price."""
        pens = self._pens
        answer, text = labels.summary(question), labels.one_line(question.text)
        painter.setFont(pens.plain)
        painter.setPen(pens.text)
        if not count or pens.metrics.horizontalAdvance(answer) < top.width():
            painter.drawText(top, _LEFT, "".join(_wrapped(answer, pens.plain, top.width(), 1)))
            answer_lines = []
        else:
            most = count if text in ("", answer) else max(1, count // 2)
            answer_lines = _wrapped(answer, pens.plain, below.width(), most)
        count -= len(answer_lines)
        text_lines = [] if text == answer else _wrapped(text, pens.plain, below.width(), count)
        for colour, lines in ((pens.text, answer_lines), (pens.muted, text_lines)):
            painter.setPen(colour)
            for line in lines:
                painter.drawText(below, _LEFT, line)
                below.translate(0, pens.line)

    def _paint_icons(
        self, painter: QPainter, box: QRect, marks: list[QIcon | None], limit: int
    ) -> int:
        """Paints from the right, while there is room; returns where the icons begin."""
        side, right = self._pens.line - 2, box.right()
        for mark in marks:
            if mark is not None and right - side >= limit:
                right -= side
                mark.paint(painter, QRect(right + 1, box.center().y() - side // 2 + 1, side, side))
        return right

    def _thumbnail(self, question: Question) -> QPixmap | None:
        item = next((i for i in question.items() if i.type in ("image", "video")), None)
        blob = self._session.package.blob_of(item) if item else None
        picture = self._thumbnail_of(blob)
        self._awaited = blob if picture is None else None
        return picture

    def _thumbnail_of(self, blob: Blob | None) -> QPixmap | None:
        return self._session.thumbnails.pixmap(blob, _THUMBNAIL_SIDE) if blob else None


def _wrapped(text: str, font: QFont, width: int, most: int) -> list[str]:
    """Break a text into at most so many lines, of which the last is elided."""
    metrics, words = QFontMetrics(font), text.split(" ")
    lines: list[str] = []
    while words and len(lines) < most:
        count = len(words) if len(lines) == most - 1 else 1
        # The advance is rounded, so a line that just fills the width could still be elided.
        while (
            count < len(words) and metrics.horizontalAdvance(" ".join(words[: count + 1])) < width
        ):
            count += 1
        lines.append(
            metrics.elidedText(" ".join(words[:count]), Qt.TextElideMode.ElideRight, width)
        )
        del words[:count]
    return lines


def _draw_picture(painter: QPainter, box: QRect, picture: QPixmap) -> int:
    """Draws the middle of a picture as a square at the right; returns where it begins."""
    side, kept = box.height() - 4, min(picture.width(), picture.height())
    source = QRect((picture.width() - kept) // 2, (picture.height() - kept) // 2, kept, kept)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawPixmap(QRect(box.right() - side + 2, box.top() + 2, side, side), picture, source)
    return box.right() - side - 2
