"""The save of a run: its mods, how it began, a snapshot of its world, and its commands so far."""

import json
from collections.abc import Iterator
from typing import Any

from components.core import Kind, Seed
from components.economy import Offer, Option
from components.progress import Route, Rules, Upcoming
from game.run import Capture, Run
from game.saves.codec import Codec
from game.saves.errors import Damaged, SaveError
from game.saves.files import MEGABYTE
from game.saves.json_file import Document, Format
from systems.engine.content import Content
from systems.engine.errors import Refused
from systems.engine.store import Snapshot
from systems.plot.soundness import find_fault
from systems.progress.soundness import find_route_fault

RUN_FORMAT = Format("save", 1, 64 * MEGABYTE)


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def to_document(capture: Capture) -> str:
    """The whole save as JSON text. Any thread may call this. The commands are already encoded."""
    seed = next(part.text for part in capture.snapshot.entities[0][1] if isinstance(part, Seed))
    head = {
        "format": RUN_FORMAT.version,
        "mods": dict(capture.content.mods),
        "seed": seed,
        "snapshot": Codec(capture.content.vocabulary).encode_snapshot(capture.snapshot),
    }
    return f'{_compact(head)[:-1]},"commands":[{",".join(capture.commands)}]}}'


def mods_of(document: Document) -> list[str]:
    """The ids of the mods that the run was played with. It resumes with exactly these."""
    mods = document.get("mods")
    if not isinstance(mods, dict) or not mods:
        raise Damaged("it does not list its mods")
    return list(mods)


def from_document(document: Document, content: Content) -> Run:
    """Raises `Damaged` for a bad document, and `SaveError` for a good one that this content cannot play."""
    missing = [mod for mod in mods_of(document) if mod not in content.mods]
    if missing:
        raise SaveError(f'This run needs the mod "{missing[0]:.60}", which is missing or switched off.')
    try:
        snapshot = Codec(content.vocabulary).decode_snapshot(document["snapshot"])
        if not isinstance(document["commands"], list) or not isinstance(document["seed"], str):
            raise Damaged("its seed or its commands are missing")
        _check_ids(snapshot, content)
        run = Run(Capture(content, snapshot, tuple(map(_compact, document["commands"]))))
        if document["seed"] != run.options.seed:
            raise Damaged("its seed is not the one that it was played with")
        if fault := find_fault(run.world) or find_route_fault(run.world):
            raise Damaged(fault)
        run.view()
        run.legal()
    except SaveError:
        raise
    except KeyError as error:
        raise Damaged(f"it lacks {error!s:.60}") from error
    except Exception as error:  # Whatever a hand-edited world trips over, the file is the cause.
        raise Damaged(f"{error!s:.200}" or "its parts do not fit together") from error
    return run


def _ids_in(component: object) -> Iterator[str | None]:
    match component:
        case Kind(id=kind) | Upcoming(id=kind) | Offer(kind=kind) | Option(kind=kind):
            yield kind
        case Rules():
            yield from (component.mode, component.dice_set, component.difficulty)
        case Route():
            yield component.world
            yield from (dot.world for column in component.columns for dot in column)


def _check_ids(snapshot: Snapshot, content: Content) -> None:
    for _, components in snapshot.entities:
        for identifier in (found for component in components for found in _ids_in(component)):
            if identifier is not None and identifier not in content.definitions:
                mod = identifier.partition(":")[0]
                raise SaveError(
                    f'This run has "{identifier:.80}", which the mod "{mod:.60}" no longer defines.'
                )


def replay_fault(saved: Run) -> str | None:
    """Play the save's commands again from its seed. None if that arrives at the saved state."""
    run = Run.start(saved.content, saved.options)
    for number, text in enumerate(saved.commands, 1):
        try:
            run.apply(json.loads(text))
        except Refused as refusal:
            return f"Command {number}, {text:.80}, was refused: {refusal}"
    if _encoded(run) != _encoded(saved):
        return "The commands arrive at another state than the saved one."
    return None


def _encoded(run: Run) -> dict[str, Any]:
    return Codec(run.content.vocabulary).encode_snapshot(run.world.snapshot())
