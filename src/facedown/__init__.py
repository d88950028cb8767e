"""Seven folk card games. docs/bot-writers/library.md describes what this module exports."""

import typing as _typing
from importlib import import_module as _import_module

__version__ = "0.1.0"

if _typing.TYPE_CHECKING:
    from ._library import *  # noqa: F403
else:
    # The command line imports this module too, and needs no game to print its help.
    def __getattr__(name):
        if name in ("envs", "kit"):
            return _import_module(f".{name}", __name__)
        if name == "__all__" or not name.startswith("_"):
            library = _import_module("._library", __name__)
            globals().update(
                {each: getattr(library, each) for each in ["__all__", *library.__all__]}
            )
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__():
        return [*__getattr__("__all__"), "__version__"]
