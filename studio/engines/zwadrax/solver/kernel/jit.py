"""Compiles the kernel's functions, and allocates its records."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_args

import numba
import numpy as np
from numba.cpython.unsafe import numbers
from numba.extending import register_jitable
from numpy.typing import NDArray

from studio.engines.zwadrax.solver.kernel.cache import KernelCache

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int32]
Words = NDArray[np.int64]

widen = cast(Callable[[Any], int], np.int64)
"""This makes a narrow item a full word, since numba compiles a function again for each width."""

_Function = TypeVar("_Function", bound=Callable[..., object])
_Struct = TypeVar("_Struct")

# The kernel never allocates, and counting references to its arrays would double its running time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_IS_INTERPRETED = bool(cast(Any, numba.config).DISABLE_JIT)


def _count_trailing_zeros(word: int) -> int:
    return (int(word) & -int(word)).bit_length() - 1


trailing_zeros = cast(
    Callable[[int], int], _count_trailing_zeros if _IS_INTERPRETED else numbers.trailing_zeros
)


def compiled(function: _Function) -> _Function:
    """Compile a function that only the kernel calls."""
    register_jitable(**_OPTIONS)(function)
    return function


def inlined(function: _Function) -> _Function:
    """Compile a hot function into its callers, since a call copies every field of a search."""
    register_jitable(**_OPTIONS, forceinline=True)(function)
    return function


def entry_point(function: _Function) -> _Function:
    """Compile a function that Python calls, and keep its machine code for the next run."""
    if _IS_INTERPRETED:  # the kernel counts on its words to wrap around
        return np.errstate(over="ignore")(function)
    dispatcher: Any = numba.njit(**_OPTIONS)(function)
    dispatcher._cache = KernelCache(function.__name__)
    return cast(_Function, dispatcher)


def allocate(struct: type[_Struct]) -> _Struct:
    """Return a zeroed record with the annotated fields of a class. It is passed by pointer.

    A field is an `int`, or an array written as `Annotated[Ints, length]`.
    """
    return cast(_Struct, np.zeros(1, _layout(struct)).view(np.recarray)[0])


def _layout(struct: type) -> np.dtype[np.void]:
    fields: list[tuple[Any, ...]] = []
    for name, annotation in struct.__annotations__.items():
        if hasattr(np.record, name):
            raise TypeError(f"numpy would hide the field {struct.__name__}.{name}")
        if annotation is not int:
            array, shape = get_args(annotation)
            fields.append((name, {Bytes: np.uint8, Ints: np.int32, Words: np.int64}[array], shape))
        else:
            fields.append((name, np.int64))
    return np.dtype(fields, align=True)
