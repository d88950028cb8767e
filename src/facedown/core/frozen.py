"""Frozen dataclasses that are quick to make, for the values that every move and view builds."""

from dataclasses import MISSING, dataclass, fields
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def frozen(cls: type[T]) -> type[T]:
    """As `dataclass(frozen=True)`, whose own __init__ makes a call for each field."""
    made: Any = dataclass(frozen=True, init=False)(cls)
    names = [field.name for field in fields(made)]
    stores = "".join(f"\n    d[{name!r}] = {name}" for name in names)
    scope: dict[str, Any] = {}
    exec(f"def __init__(self, {', '.join(names)}):\n    d = self.__dict__{stores}", scope)
    made.__init__ = scope["__init__"]
    made.__init__.__defaults__ = tuple(f.default for f in fields(made) if f.default is not MISSING)
    return cls
