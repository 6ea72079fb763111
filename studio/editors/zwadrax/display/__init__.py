"""The pictures and labels that the editor, the preview and the gallery share."""
