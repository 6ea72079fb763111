"""Keeps the released names of `verifier` working."""

from studio.engines.zwadrax.solver.verifier import Verifier


class Referee(Verifier):
    judge = Verifier.verify
