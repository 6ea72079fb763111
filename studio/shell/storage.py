"""Decides where the settings are kept, and stores structured values in them."""

import json
import os
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QSettings

from studio.core.user_data import HOME_VARIABLE as HOME_VARIABLE
from studio.core.user_data import user_path as user_path
from studio.shell.preferences import SETTINGS_VERSION

Value = TypeVar("Value")


def prepare_storage() -> None:
    """Decide where `QSettings()` lives. Call it before anything is read or stored."""
    QCoreApplication.setOrganizationName("Triptych")
    QCoreApplication.setApplicationName("Triptych")
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    if home := os.environ.get(HOME_VARIABLE):
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, home)
    settings = QSettings()
    if not settings.contains("version"):
        settings.setValue("version", SETTINGS_VERSION)


def write_setting(key: str, value: object) -> None:
    """Store a list or a mapping as JSON, since `QSettings` gives a list of one back as a text."""
    settings, text = QSettings(), json.dumps(value)
    if settings.value(key) != text:  # each change is synced to the disk
        settings.setValue(key, text)


def read_setting(key: str, kind: type[Value]) -> Value:
    """What `write_setting` stored, or an empty `kind` if that is missing or damaged."""
    try:
        value = json.loads(str(QSettings().value(key, "")))
    except ValueError:
        return kind()
    return value if isinstance(value, kind) else kind()
