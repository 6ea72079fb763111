"""Edits as functions from one level to the next. Wires follow their cells through all of them."""
