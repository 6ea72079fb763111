"""Checks the spelling of Russian, English and French prose."""
