"""Prints the host's sheet. It needs Qt, but no display."""

import sys
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextDocument,
    QTextTable,
)

_MARGINS_MM = QMarginsF(16, 16, 16, 10)
_DOTS_PER_INCH = 96  # a CSS pixel then has its size in a browser
_FOOTER_HEIGHT = 30
_ABOVE_TEXT = 6.5  # a cell's padding and its border


def print_pdf(page: str) -> bytes:
    """A4 pages. It is slow on a large package, so the window calls it in the worker process."""
    if QGuiApplication.instance() is None:
        # On Windows and macOS the usual platform needs no display, and only it finds the fonts.
        platform = [] if sys.platform in ("win32", "darwin") else ["-platform", "offscreen"]
        QGuiApplication(["triptych", *platform])
    output = QBuffer()
    output.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(output)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(_MARGINS_MM, QPageLayout.Unit.Millimeter)
    writer.setResolution(_DOTS_PER_INCH)
    writer.setCreator("Triptych")
    document = QTextDocument(undoRedoEnabled=False, useDesignMetrics=True)
    document.documentLayout().setPaintDevice(writer)
    document.setTextWidth(writer.width())
    document.setHtml(page)
    writer.setTitle(document.metaInformation(QTextDocument.MetaInformation.DocumentTitle))
    _paint_pages(document, writer)
    return bytes(output.data().data())


def _paint_pages(document: QTextDocument, writer: QPdfWriter) -> None:
    """Cuts one endless page into sheets. Qt's own paging would part a question from its picture."""
    pages = list(pairwise(_page_edges(document, writer.height() - _FOOTER_HEIGHT)))
    whole = QRectF(0, 0, writer.width(), writer.height())
    corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
    with QPainter(writer) as painter:
        for number, (top, bottom) in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            painter.drawText(whole, corner, f"{number} / {len(pages)}")
            painter.save()
            painter.translate(0, -top)
            document.drawContents(painter, QRectF(0, top, writer.width(), bottom - top))
            painter.restore()


def _page_edges(document: QTextDocument, height: float) -> Iterator[float]:
    breaks, top, end = sorted(_breaks(document)), 0.0, document.size().height()
    while top + height < end:
        yield top
        fitting = bisect_right(breaks, top + height)
        top = breaks[fitting - 1] if fitting and breaks[fitting - 1] > top else top + height
    yield from (top, end)


def _breaks(document: QTextDocument) -> Iterator[float]:
    """Where a page may end: between questions and after a theme, never under a heading."""
    layout = document.documentLayout()
    tables = [
        frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)
    ]
    for table in tables:
        for row in range(1, table.rows()):
            block = table.cellAt(row, 0).firstCursorPosition().block()
            yield layout.blockBoundingRect(block).top() - _ABOVE_TEXT
        if table is not tables[-1]:
            yield layout.frameBoundingRect(table).bottom() + 1
