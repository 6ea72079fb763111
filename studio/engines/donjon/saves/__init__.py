"""Saves and recordings: every layout that Donjon FI has used, read and written."""
