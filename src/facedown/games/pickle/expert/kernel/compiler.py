"""How the kernel is compiled."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numba.cpython.unsafe import numbers
from numba.extending import overload, register_jitable

from . import jit
from .network import sums

# Nothing in the kernel allocates, so Numba need not count references.
_FLAGS: Any = {"_nrt": False, "no_cfunc_wrapper": True, "forceinline": True, "error_model": "numpy"}
_zeros: Any = numbers
_INSTRUCTIONS: dict[Callable[..., int], Callable[..., Any]] = {
    jit.trailing_zeros: lambda bits: lambda bits: np.int64(_zeros.trailing_zeros(bits)),
    jit.leading_zeros: lambda bits: lambda bits: np.int64(_zeros.leading_zeros(bits)),
    jit.times: lambda a, b: lambda a, b: np.int64(np.uint64(a) * np.uint64(b)),
    jit.plus: lambda a, b: lambda a, b: np.int64(np.uint64(a) + np.uint64(b)),
}
for _plain, _form in _INSTRUCTIONS.items():
    overload(_plain, jit_options=_FLAGS)(_form)
overload(sums.add_rows, jit_options=_FLAGS | {"fastmath": True}, strict=False)(
    lambda total, amounts, length, weights, start: sums.add_rows_compiled
)


def njit(signature: str | None = None, cache: bool = False, **flags: Any) -> Callable[[Any], Any]:
    """Numba's, except that where the cache fails, the rest of the kernel goes without it."""
    config: Any = numba.config
    compiler: Any = numba.njit

    def decorate(function: Any) -> Any:
        while jit.MARKED:
            register_jitable(fastmath=True, **_FLAGS)(jit.MARKED.pop())
        if cache and config.CACHE_DIR:
            try:
                return compiler(signature, cache=True, **flags)(function)
            except (OSError, RuntimeError):  # The second says that no folder can be written.
                config.CACHE_DIR = ""
        return compiler(signature, **flags)(function)

    return decorate
