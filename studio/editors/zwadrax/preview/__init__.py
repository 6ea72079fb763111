"""The level in play, with its solutions."""
