"""Tools turn gestures on the grid into edits: one gesture, one undo."""
