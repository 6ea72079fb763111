"""Layouts without margins, which is how panes are put together."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

_Box = TypeVar("_Box", bound=QBoxLayout)


def column(parent: QWidget, *widgets: QWidget, margin: int = 0, spacing: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(parent), widgets, margin, spacing)


def row(parent: QWidget, *widgets: QWidget, margin: int = 0, spacing: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(parent), widgets, margin, spacing)


def _filled(layout: _Box, widgets: tuple[QWidget, ...], margin: int, spacing: int) -> _Box:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return layout
