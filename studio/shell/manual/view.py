"""Shows one page of the manual, and follows its links."""

from collections.abc import Iterator, Sequence
from itertools import product

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QDesktopServices,
    QImage,
    QResizeEvent,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QFrame, QTextBrowser, QTextEdit

from studio.shell.manual.contents import anchor_of
from studio.shell.theme import blend, colours

_LINE_LETTERS = 100
_PICTURE_LETTERS = 80
_MARGIN = 18


class ManualView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(self.tr("Page of the manual"))
        self.anchorClicked.connect(self._follow)
        self.sourceChanged.connect(self._dress)

    def mark(self, words: Sequence[str]) -> None:
        marks = []
        for word in words:
            cursor = QTextCursor(self.document())
            while not (cursor := self.document().find(word, cursor)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = cursor
                mark.format.setBackground(blend(colours().warning, colours().base, 0.35))
                marks.append(mark)
        self.setExtraSelections(marks)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        found, ratio = super().loadResource(kind, name), self.devicePixelRatioF()
        if kind != QTextDocument.ResourceType.ImageResource.value or not found:
            return found
        image = QImage.fromData(found)
        room = min(self._width_of(_PICTURE_LETTERS), self.width() - 4 * _MARGIN)
        width = min(image.width(), round(max(room, _MARGIN) * ratio))
        image = image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._limit_lines()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self.reload()

    def _follow(self, link: QUrl) -> None:
        target = self.source().resolved(link)
        if target.isLocalFile():
            self.setSource(target)
        else:
            QDesktopServices.openUrl(target)

    def _dress(self, source: QUrl) -> None:
        """Qt reads Markdown without anchors on its headings, and with little room in it."""
        self.setExtraSelections([])
        editing = QTextCursor(self.document())
        editing.beginEditBlock()
        for block in self._blocks():
            if (shape := block.blockFormat()).headingLevel():
                shape.setTopMargin(_MARGIN)
                shape.setBottomMargin(_MARGIN / 3)
                QTextCursor(block).setBlockFormat(shape)
        for table in self.document().rootFrame().childFrames():
            if isinstance(table, QTextTable):
                grid = table.format()
                grid.setCellPadding(5)
                grid.setBorder(0)
                grid.setTopMargin(_MARGIN / 3)
                grid.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
                table.setFormat(grid)
                _shade_rows(table)
        editing.endEditBlock()
        self._limit_lines()
        for block in self._blocks() if source.hasFragment() else ():
            if block.blockFormat().headingLevel() and anchor_of(block.text()) == source.fragment():
                top = self.document().documentLayout().blockBoundingRect(block).top()
                self.setTextCursor(QTextCursor(block))
                self.verticalScrollBar().setValue(round(top) - _MARGIN)
                break

    def _limit_lines(self) -> None:
        page = self.document().rootFrame().frameFormat()
        page.setMargin(_MARGIN)
        spare = self.viewport().width() - self._width_of(_LINE_LETTERS) - _MARGIN
        page.setRightMargin(max(spare, _MARGIN))
        self.document().rootFrame().setFrameFormat(page)

    def _width_of(self, letters: int) -> int:
        return letters * self.fontMetrics().horizontalAdvance("n")

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()


def _shade_rows(table: QTextTable) -> None:
    for row, column in product(range(0, table.rows(), 2), range(table.columns())):
        cell = table.cellAt(row, column)
        shape = cell.format()
        shape.setBackground(blend(colours().text, colours().base, 0.06))
        cell.setFormat(shape)
