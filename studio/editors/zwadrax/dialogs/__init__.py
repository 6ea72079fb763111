"""The level editor's dialogs."""
