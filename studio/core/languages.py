"""The languages that the window speaks, each under its own name."""

from typing import Final

LANGUAGES: Final = {"en": "English", "ru": "Русский", "fr": "Français"}
