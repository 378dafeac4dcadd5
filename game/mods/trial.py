"""Playing a round with each piece of a mod, to find what reading its files cannot."""

import json
import warnings
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.mods.code import blame
from game.mods.loader import Loaded
from game.mods.problems import Problem
from game.mods.scenes import PLACEABLE_TYPES
from game.mods.variables import changed_variables, variables_of
from game.run import Run, RunOptions
from game.saves.run_format import to_document
from game.view.catalog import catalog
from systems.definitions.modes import ModeDef
from systems.engine.command import COMMANDS
from systems.store.errors import Refused, SystemFailed
from systems.store.names import from_a_mod
from systems.world.content import Content

MOST_TRIED = 100
_PLAYED = ("roll", "reroll", "push", "bank", "continue")


def _play(content: Content, mode: str, kind: str | None) -> None:
    run = Run.start(content, RunOptions(mode, "trial", sandbox=True))
    run.apply({"do": "setup", "target": 1})
    if kind is not None:
        x, y = run.view()["dice"][0]["at"]
        with suppress(Refused):
            run.apply({"do": "give", "kind": kind, "at": [x, y - (content[kind].type in ("item", "die"))]})
    added = [verb for verb in content.vocabulary[COMMANDS] if from_a_mod(verb) or verb == "press"]
    for verb in _PLAYED:
        with suppress(Refused):
            run.apply({"do": verb})
        to_document(run.capture())
        json.dumps(run.view())
        for command in {legal.get("button", legal["do"]): legal for legal in run.legal(added)}.values():
            with run.fork("trial"), suppress(Refused):
                run.apply(command)
    run.legal()


def _faults(content: Content, identifier: str) -> Iterator[tuple[str, BaseException]]:
    own = [
        d.id
        for d in content.definitions.values()
        if d.id.startswith(f"{identifier}:") and d.type in PLACEABLE_TYPES
    ]
    trials = [(mode.id, None) for mode in content.all(ModeDef)] + [("journey", k) for k in own[:MOST_TRIED]]
    try:
        catalog(content)
    except Exception as error:
        yield "the catalog", error
    for mode, kind in trials:
        with warnings.catch_warnings(record=True) as noted:
            warnings.simplefilter("always", RuntimeWarning)
            try:
                _play(content, mode, kind)
            except Exception as error:
                yield kind or mode, (error.__cause__ or error) if isinstance(error, SystemFailed) else error
        for note in noted:
            if isinstance(note.message, RuntimeWarning):
                yield kind or mode, note.message.__cause__ or note.message


def trial_problems(loaded: Loaded, identifier: str) -> list[Problem]:
    """One problem for each different failure."""
    module = loaded.modules.get(identifier)
    found: dict[object, Problem] = {}
    before = variables_of(module) if module else {}
    for played, error in _faults(loaded.content, identifier):
        fault = blame(error, Path(module.__file__ or "").parent if module else None)
        problem = Problem(identifier, fault.file, fault.line, f"{fault} (while trying {played})")
        found.setdefault((fault.file, fault.line, str(fault)), problem)
    return [*found.values(), *(changed_variables(identifier, before, module) if module else ())]
