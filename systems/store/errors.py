"""The two ways in which a command does not happen."""

from components.core import Entity


class Refused(Exception):
    """A command or a proposal is not allowed. The message is for the player.

    `plain` gives the same reason with no coordinates, for a player who has pointed at the cell.
    """

    def __init__(self, reason: str, by: Entity | None = None, *, plain: str = "") -> None:
        super().__init__(reason)
        self.by = by
        self.plain = plain or reason


class SystemFailed(Exception):
    """A mod's code raised. `system` is what a `switch_off` command can name to go on without it."""

    def __init__(self, system: str, error: BaseException) -> None:
        self.system = system
        self.mod = system.partition(":")[0]
        super().__init__(f"{system} failed: {summary(error)}")


def summary(error: BaseException) -> str:
    """An exception in one line, with the cure for the commonest slip in a mod."""
    line = f"{type(error).__name__}: {error}"
    if isinstance(error, AttributeError) and isinstance(error.obj, float):
        return f"{line}; the rules have no floats, so use Fraction(1, 2)"
    return line
