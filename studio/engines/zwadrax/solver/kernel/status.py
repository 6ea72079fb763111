"""Names the states that a search can be in after a slice of work."""

RUNNING, FOUND, EXHAUSTED, FULL, PAUSED = range(5)
