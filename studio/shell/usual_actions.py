"""Commands that have the same words, keys and icons in every editor."""

from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QSettings
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QWidget

from studio.shell.actions import make_action


def zoom_actions(
    owner: QWidget,
    zoom_in: Callable[[], object],
    zoom_out: Callable[[], object],
    fit: Callable[[], object] | None = None,
    *,
    local: bool = False,
) -> list[QAction]:
    """Zoom in, Zoom out and, for a view that can, Zoom to fit."""
    keys = QKeySequence.StandardKey
    commands = (
        (QCoreApplication.translate("Zoom", "Zoom in"), zoom_in, "in", (keys.ZoomIn, "Ctrl+=")),
        (QCoreApplication.translate("Zoom", "Zoom out"), zoom_out, "out", (keys.ZoomOut,)),
        (QCoreApplication.translate("Zoom", "Zoom to fit"), fit, "fit", ("Ctrl+0",)),
    )
    return [
        make_action(owner, text, slot, icon=f"zoom-{way}", shortcut=shortcut, local=local)
        for text, slot, way, shortcut in commands
        if slot is not None
    ]


def remembered(action: QAction, key: str, *, default: bool) -> QAction:
    """Make an action a check box that starts as the user last left it, in any tab."""
    action.setCheckable(True)
    action.setChecked(bool(QSettings().value(key, default, bool)))
    action.triggered.connect(lambda checked: QSettings().setValue(key, checked))
    return action
