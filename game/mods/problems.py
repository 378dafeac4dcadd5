"""What is wrong with a mod, and where."""

from dataclasses import dataclass

from systems.store.names import replace_unprintable

MOST_PROBLEMS = 200


@dataclass(frozen=True)
class Problem:
    """`file` is a path inside the mod, or empty for the mod as a whole. A `warning` does not stop it."""

    mod: str
    file: str
    line: int | None
    message: str
    warning: bool = False

    def __str__(self) -> str:
        place = "/".join(filter(None, (self.mod, self.file))) + (f":{self.line}" if self.line else "")
        text = f"{place}: {'warning: ' * self.warning}{self.message}"
        return replace_unprintable(text[:600], " ")


class ModError(Exception):
    """A release, a mod that was asked for by name, or the base game cannot load."""


class Unreadable(Exception):
    """One file of a mod, or the whole of it, cannot be read any further."""

    def __init__(self, message: str, file: str = "", line: int | None = None) -> None:
        super().__init__(message)
        self.file, self.line = file, line

    def problem(self, mod: str) -> Problem:
        return Problem(mod, self.file, self.line, str(self))
