"""Parses the player's commands."""
