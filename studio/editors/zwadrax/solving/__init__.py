"""The solver as the window uses it: verdicts and hints."""
