"""Opening a save with the mods that it was played with."""

from collections.abc import Callable, Mapping

from game.mods.loader import Loaded
from game.run import Run
from game.saves.errors import Mismatch
from game.saves.json_file import Document
from game.saves.run_format import from_document, mods_of


def resume(document: Document, load: Callable[[Mapping[str, str]], Loaded]) -> Run:
    """`load` takes the save's mods, as versions by id. Raises `SaveError` if they cannot play the run."""
    saved = mods_of(document)
    loaded = load(saved)
    for mod in loaded.mods:
        if mod.id in saved.keys() - loaded.content.mods.keys() and mod.state == "broken":
            raise Mismatch({mod.id: (saved[mod.id], mod.version)}, mod.errors[0])
    return from_document(document, loaded.content)
