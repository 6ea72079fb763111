"""The main window, and the life of the documents in it."""
