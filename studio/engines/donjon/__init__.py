"""Donjon FI: a compiler and an engine."""
