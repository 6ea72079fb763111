"""Decides whether a level can be won. See docs/zwadrax/solver.md."""
