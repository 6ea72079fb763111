"""Plays a compiled story."""
