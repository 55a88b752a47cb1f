"""numba where it is installed. Without it the same code runs as plain Python, which is enough for tests."""

from collections.abc import Callable
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

try:
    import numba
    import numba.extending
except ImportError:
    HAS_NUMBA = False
else:
    HAS_NUMBA = True


def compiled(function: F) -> F:
    return cast("F", numba.njit(function)) if HAS_NUMBA else function


def allow_in_compiled(*functions: Callable[..., object]) -> None:
    """Let compiled code call these functions of the engine, which knows nothing of numba."""
    for function in functions if HAS_NUMBA else ():
        numba.extending.register_jitable(function)
