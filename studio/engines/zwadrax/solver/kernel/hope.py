"""Keeps the released names of `relaxation` working."""

from studio.engines.zwadrax.solver.kernel import relaxation

Hope = relaxation.Relaxation
is_hopeless = relaxation.is_dead_end
is_worth_asking = relaxation.is_worth_testing
