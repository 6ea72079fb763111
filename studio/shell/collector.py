"""Keeps the garbage collector's pauses short.

A full collection walks every object, which takes over 100 ms once a long replay or a large package
is in memory. So whatever survives one is set aside, and the next walks only what is new.
"""

import ctypes
import gc
import sys
from collections.abc import Mapping

_OLDEST_GENERATION = 2


def set_survivors_aside() -> None:
    """From now on; what exists already counts as having survived."""
    gc.freeze()
    if _after_collection not in gc.callbacks:
        gc.callbacks.append(_after_collection)
    gc.enable()


def collect_everything() -> None:
    """The one long pause, for when a tab has closed or the user is away."""
    gc.unfreeze()
    gc.collect()
    _hand_back_free_memory()


def _hand_back_free_memory() -> None:
    """The GNU allocator would keep all that the largest closed document once needed."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(ctypes.c_size_t(0))


def _after_collection(phase: str, details: Mapping[str, int]) -> None:
    if phase == "stop" and details["generation"] == _OLDEST_GENERATION:
        gc.freeze()
