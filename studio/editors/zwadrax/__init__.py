"""The zwadrax level editor."""
