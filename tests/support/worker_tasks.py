"""Functions for a worker process, which must be able to import them by name."""

import itertools
import os


def count_to(last):
    yield from range(last)
    return os.getpid()


def count_for_ever():
    yield from itertools.count(1000)


def halves(*, progress):
    progress(0.5)
    return "whole"
