"""How the kernel is compiled and cached, and how it holds its data."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast, get_args

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

Bytes = NDArray[np.uint8]
Ints = NDArray[np.int32]
Words = NDArray[np.int64]

widen = cast(Callable[[Any], int], np.int64)
"""Makes an array's narrow item a full word: numba compiles a function anew for each width."""

_Function = TypeVar("_Function", bound=Callable[..., object])
_Struct = TypeVar("_Struct")

# The kernel never allocates, and counting references to its arrays would double its running time.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: _Function) -> _Function:
    """Compile a function that only the kernel calls."""
    register_jitable(**_OPTIONS)(function)
    return function


def entry_point(function: _Function) -> _Function:
    """Compile a function that Python calls, and keep its machine code for the next run."""
    config: Any = numba.config
    usual = config.CACHE_DIR
    # numba notices a change only in the function's own file, not in those that it calls.
    config.CACHE_DIR = str(Path(usual or _cache_folder()) / f"kernel-{_source_digest()}")
    try:
        return cast(_Function, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder can be written
        return cast(_Function, numba.njit(cache=False, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = usual


def allocate(struct: type[_Struct]) -> _Struct:
    """A zeroed record with the annotated fields of a class, which the kernel passes by pointer.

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


def _cache_folder() -> Path:
    return Path(__file__).parent / "__pycache__"


@cache
def _source_digest() -> str:
    sources = sorted(Path(__file__).parent.glob("*.py"))
    return hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:12]
