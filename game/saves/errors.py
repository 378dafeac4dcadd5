"""Why a file could not be read or written. The message is fit to show to the player."""

from collections.abc import Mapping

from systems.store.language import all_of, tr


class SaveError(Exception):
    """The file may be sound, so it is left as it is."""


class Damaged(SaveError):
    """The file is not what it should be, and no version of the game could use it."""


class Mismatch(SaveError):
    """A mod has changed so that it cannot read the run. `versions` holds the saved and the present one."""

    def __init__(self, versions: Mapping[str, tuple[str, str]], cause: str) -> None:
        changes = [_change(mod, saved, present) for mod, (saved, present) in versions.items()]
        super().__init__(
            tr(
                "This run was saved with {mods}. It cannot be resumed: {cause}. "
                "The save is kept, and resumes when the earlier version is back.",
                mods=all_of(changes),
                cause=cause.rstrip("."),
            )
        )


def _change(mod: str, saved: str, present: str) -> str:
    if present == saved:
        return tr(
            'the mod "{mod}" {saved} (still {present}, but changed)',
            mod=mod[:60],
            saved=saved[:80],
            present=present[:80],
        )
    return tr(
        'the mod "{mod}" {saved} (now {present})',
        mod=mod[:60],
        saved=saved[:80],
        present=present[:80],
    )


class TooNew(SaveError):
    """A later version of the game wrote the file."""


class UnfitPart(Exception):
    """A part of a save does not fit what is loaded. `name` is the part's id, which tells whose it is."""

    def __init__(self, name: str, cause: str) -> None:
        super().__init__(cause)
        self.mod = name.partition(":")[0] if ":" in name else None
