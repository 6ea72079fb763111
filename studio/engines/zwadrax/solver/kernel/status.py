"""How a search stands after a slice of work."""

RUNNING, FOUND, EXHAUSTED, FULL = range(4)
