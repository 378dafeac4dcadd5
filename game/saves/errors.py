"""Why a file could not be read or written. The message is fit to show to the player."""


class SaveError(Exception):
    """The file may be sound, so it is left as it is."""


class Damaged(SaveError):
    """The file is not what it should be, and no version of the game could use it."""


class TooNew(SaveError):
    """A later version of the game wrote the file."""
