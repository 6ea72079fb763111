"""Sizes, times and kinds of media, in the window's language."""

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QIcon

from studio.shell.icons import icon


def size_text(size: int) -> str:
    decimals = 1 if size >= 1 << 20 and size % (1 << 20) else 0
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
