"""A quicker constructor for the frozen dataclasses of which a bank makes thousands."""

from dataclasses import fields
from functools import update_wrapper
from typing import Any, TypeVar

T = TypeVar("T")


def quick(kind: type[T]) -> type[T]:
    """Have it fill its slots directly. The usual way round `frozen` takes over twice as long."""
    made: Any = kind
    names = [field.name for field in fields(made)]
    scope = {f"set_{name}": getattr(kind, name).__set__ for name in names}
    body = "; ".join(f"set_{name}(self, {name})" for name in names)
    exec(f"def __init__(self, {', '.join(names)}): {body}", scope)
    scope["__init__"].__defaults__ = made.__init__.__defaults__
    made.__init__ = update_wrapper(scope["__init__"], made.__init__)
    return kind
