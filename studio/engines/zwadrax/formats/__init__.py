"""The game's files: read as their authors meant them, and written back with the least change."""
