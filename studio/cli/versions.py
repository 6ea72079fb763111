"""Keeps the earlier version of each file that a command replaces."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from studio.cli.output import report
from studio.core.problems import Problem, ProblemError, Severity
from studio.core.versions.inbox import Inbox, Reason, keeping_versions


@contextmanager
def keeping_earlier_versions() -> Iterator[None]:
    """Keep what is replaced inside the block. A failure to do so is only a warning."""
    outcomes: list[Problem | None] = []
    with keeping_versions(Inbox(Reason.COMMAND, outcomes.append)):
        yield
    for failure in filter(None, outcomes):
        report(failure)
    if None in outcomes:
        # Most commands replace nothing, and need not load the store.
        from studio.core.versions.store import VersionStore

        try:
            VersionStore().collect()
        except ProblemError as error:
            report(replace(error.problem, severity=Severity.WARNING))
