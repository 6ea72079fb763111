"""Understands what the player types."""
