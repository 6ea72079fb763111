"""What the window calls the fields of a text or a table."""

from PySide6.QtCore import QLocale

from studio.engines.sigame.exchange import LANGUAGES, Field


def field_title(field: Field) -> str:
    """This is also a label that the import reads."""
    language = QLocale().name()[:2]
    return field.label(language if language in LANGUAGES else "en")
