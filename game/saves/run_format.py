"""The save of a run: its mods, how it began, a snapshot of its world, and its commands so far."""

import json
from collections.abc import Mapping
from dataclasses import replace

from components.core import Seed
from game.run import Capture, Run, RunOptions
from game.saves.codec import Codec
from game.saves.errors import Damaged, Mismatch, SaveError, UnfitPart
from game.saves.files import MEGABYTE
from game.saves.json_file import Document, Format
from game.saves.references import check_references, ids_held_by_mods
from systems.plot.soundness import find_fault
from systems.progress.soundness import find_route_fault
from systems.store.errors import SystemFailed
from systems.store.language import tr, tr_later
from systems.world.content import Content

RUN_FORMAT = Format(tr_later("save"), 1, 64 * MEGABYTE)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def to_document(capture: Capture) -> str:
    """The whole save as JSON text. Any thread may call this. The commands are already encoded."""
    seed = next(part.text for part in capture.snapshot.entities[0][1] if isinstance(part, Seed))
    snapshot = Codec(capture.content.vocabulary).encode_snapshot(capture.snapshot)
    head = {"format": RUN_FORMAT.version, "mods": dict(capture.content.mods), "seed": seed}
    if ids := ids_held_by_mods(snapshot, capture.content):
        head["ids"] = ids
    return f'{_compact(head | {"snapshot": snapshot})[:-1]},"commands":[{",".join(capture.commands)}]}}'


def mods_of(document: Document) -> dict[str, str]:
    """The versions of the mods that the run was played with, by id."""
    mods = document.get("mods")
    if not isinstance(mods, dict) or not mods or not all(isinstance(each, str) for each in mods.values()):
        raise Damaged(tr("it does not list its mods"))
    return mods


def from_document(document: Document, content: Content) -> Run:
    """The saved run. A bad document raises `Damaged`, and one that this content cannot play `SaveError`."""
    saved = mods_of(document)
    for mod in (mod for mod in saved if mod not in content.mods):
        raise SaveError(
            tr(
                'This run needs the mod "{mod}" {version}, which is missing or switched off.',
                mod=mod[:60],
                version=saved[mod][:80],
            )
        )
    versions = {mod: (saved[mod], content.mods[mod]) for mod in saved}
    try:
        return _read_run(document, content)
    except Exception as error:  # Whatever a hand-edited world trips over, the file or a mod is the cause.
        cause = (
            tr("it lacks {part}", part=str(error)[:60]) if isinstance(error, KeyError) else f"{error!s:.200}"
        )
        cause = cause or tr("its parts do not fit together")
        if suspects := _suspects(error, versions):
            raise Mismatch({mod: versions[mod] for mod in suspects}, cause) from error
        raise Damaged(cause) from error


def _suspects(error: Exception, versions: Mapping[str, tuple[str, str]]) -> list[str]:
    """The mods that may be why a run cannot be read. A mod may have changed though its version has not."""
    updated = [mod for mod, (saved, present) in versions.items() if saved != present]
    if isinstance(error, UnfitPart | SystemFailed) and error.mod and error.mod in versions:
        return [error.mod, *(mod for mod in updated if mod != error.mod)]
    return updated


def _read_run(document: Document, content: Content) -> Run:
    snapshot = Codec(content.vocabulary).decode_snapshot(document["snapshot"])
    if not isinstance(document["commands"], list) or not isinstance(document["seed"], str):
        raise ValueError(tr("its seed or its commands are missing"))
    check_references(snapshot, document.get("ids", []), content)
    run = Run(Capture(content, snapshot, tuple(map(_compact, document["commands"]))))
    if document["seed"] != run.options.seed:
        raise ValueError(tr("its seed is not the one that it was played with"))
    if fault := find_fault(run.world) or find_route_fault(run.world):
        raise ValueError(fault)
    run.view()
    run.legal()
    return run


def leads_up_to(document: Document, run: Run) -> bool:
    """Whether a save holds this very run, as it stands or as it once stood."""
    try:
        rules = document["snapshot"]["entities"][0][1]["rules"]
        began = RunOptions(rules["mode"], document["seed"], rules["difficulty"], rules["dice_set"])
        began = replace(began, settings=tuple(map(tuple, rules.get("settings", ()))))
        commands = list(map(_compact, document["commands"]))
        same_mods = set(document["mods"]) == set(run.content.mods)
        same_start = same_mods and began == replace(run.options, sandbox=False)
    except (AttributeError, LookupError, TypeError):
        return False
    return same_start and commands == [_compact(json.loads(text)) for text in run.commands[: len(commands)]]
