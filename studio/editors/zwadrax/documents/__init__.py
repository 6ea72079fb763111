"""The level and solution files that are open, with their undo commands."""
