"""Writes a game as a web page that runs its engine on Pyodide. See docs/publishing.md."""
