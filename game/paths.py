"""Where the game's own files and the player's files live."""

import os
from pathlib import Path

from platformdirs import user_data_path


def _shipped(folder: str) -> Path:
    """A wheel has the folder inside this package; a checkout has it beside."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


DATA = _shipped("data")
ASSETS = _shipped("assets")


def home() -> Path:
    """The player's folder. Asking does not create it."""
    chosen = os.environ.get("TUMBLEPLOT_HOME")
    return Path(chosen).expanduser() if chosen else user_data_path("tumbleplot", appauthor=False)
