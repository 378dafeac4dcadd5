"""Opening a save with the mods that it was played with."""

from collections.abc import Callable, Mapping

from game.mods.loader import Loaded
from game.mods.updating import updated
from game.run import Run
from game.saves.errors import Mismatch, SaveError
from game.saves.json_file import Document
from game.saves.run_format import from_document, mods_of
from systems.store.language import tr


def resume(document: Document, load: Callable[[Mapping[str, str]], Loaded]) -> Run:
    """`load` takes the save's mods, as versions by id. Raises `SaveError` if they cannot play the run."""
    saved = mods_of(document)
    loaded = load(saved)
    absent = saved.keys() - loaded.content.mods.keys()
    for mod in (mod for mod in loaded.mods if mod.id in absent):
        versions = {mod.id: (saved[mod.id], mod.version)}
        if mod.state == "broken":
            raise Mismatch(versions, mod.errors[0])
        if mod.state == "untrusted" and saved[mod.id] not in (mod.version, *mod.other_versions):
            raise Mismatch(versions, "the mod is off until its Python is allowed")
        if mod.state == "untrusted":
            raise SaveError(
                tr(
                    'This run needs the mod "{mod}", which is off until you allow its Python: '
                    "on the Mods screen, or with `tumbleplot mod allow {mod}`.",
                    mod=mod.id,
                )
            )
    renamed = {mod.id: mod.renamed for mod in loaded.mods if mod.renamed and mod.state == "on"}
    return from_document(updated(document, renamed, loaded.content), loaded.content)
