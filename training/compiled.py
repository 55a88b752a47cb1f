"""numba where it is installed. Without it the same code runs as plain Python, far too slowly to train."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import TypeVar, cast

F = TypeVar("F", bound=Callable[..., object])

try:
    import numba
    import numba.extending
except ImportError:
    HAS_NUMBA = False
else:
    HAS_NUMBA = True
    # numba's own cache would not notice a change to a function or a constant in another file.
    _HERE = Path(__file__).parent
    _SOURCES = sorted([*_HERE.glob("*.py"), *_HERE.with_name("engine").rglob("*.py")])
    _DIGEST = sha256(b"".join(map(Path.read_bytes, _SOURCES))).hexdigest()[:12]
    numba.config.CACHE_DIR = str(_HERE / "__pycache__" / f"numba-{_DIGEST}")

_REORDERED_SUMS = {"reassoc", "contract", "nsz", "arcp"}


def compiled(function: F, **options: object) -> F:
    if not HAS_NUMBA:
        return function
    return cast("F", numba.njit(function, cache=True, fastmath=_REORDERED_SUMS, error_model="numpy", **options))


def inner(function: F) -> F:
    """Compiled without counting references to arrays, which is quicker. Such a function cannot make an array."""
    return compiled(function, _nrt=False)


def allow_in_compiled(*functions: Callable[..., object]) -> None:
    """Let compiled code call these functions of the engine, which knows nothing of numba."""
    for function in functions if HAS_NUMBA else ():
        numba.extending.register_jitable(function)
