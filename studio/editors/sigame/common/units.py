"""Sizes, times and kinds of media, in the window's language."""

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QIcon

from studio.core.limits import MEGABYTE
from studio.shell.icons import icon


def size_text(size: int) -> str:
    """Megabytes are rounded up, as in the checks, so that no size over a limit reads as it."""
    tenths = -(-10 * size // MEGABYTE)
    decimals = 1 if size >= MEGABYTE and tenths % 10 else 0
    size = -(-tenths * MEGABYTE // 10) if size >= MEGABYTE else size
    units = QLocale.DataSizeFormat.DataSizeTraditionalFormat
    return QLocale().formattedDataSize(size, decimals, units)


def time_text(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def kind_title(kind: str) -> str:
    return {
        "image": QCoreApplication.translate("Media", "Image"),
        "audio": QCoreApplication.translate("Media", "Audio"),
        "video": QCoreApplication.translate("Media", "Video"),
        "html": QCoreApplication.translate("Media", "Web page"),
    }[kind]


def kind_icon(kind: str) -> QIcon:
    return icon("code" if kind == "html" else kind)
