"""Prints the host's sheet. It needs Qt, but no display."""

import sys

from PySide6.QtCore import QBuffer, QMarginsF, QSizeF
from PySide6.QtGui import QGuiApplication, QPageLayout, QPageSize, QPdfWriter, QTextDocument

_MARGINS_MM = QMarginsF(16, 16, 16, 18)
_DOTS_PER_INCH = 96  # a CSS pixel then has its size in a browser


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
    document.setHtml(page)
    document.setPageSize(QSizeF(writer.width(), writer.height()))
    writer.setTitle(document.metaInformation(QTextDocument.MetaInformation.DocumentTitle))
    document.print_(writer)
    return bytes(output.data().data())
