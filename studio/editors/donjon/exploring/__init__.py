"""Explores the story after each edit, and shows what was found."""
