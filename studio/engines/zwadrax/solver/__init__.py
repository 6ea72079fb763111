"""Decides whether a level can be won. See docs/zwadrax/solver.md."""

from studio.engines.zwadrax.solver.solving import solve

__all__ = ["solve"]
