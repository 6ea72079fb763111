"""The manual, read from the same Markdown files as in `docs`."""
