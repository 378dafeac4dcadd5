"""Warnings for `mod check`: what loads, but will not do what its author meant."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import PurePosixPath
from typing import get_args

from game.mods.dead_parts import Fault, dead_parts
from game.mods.documents import decode
from game.mods.finding import Found
from game.mods.idle_parts import idle_parts
from game.mods.media import MOTIFS, is_stock_icon
from game.mods.media_checks import drawing_problems, media_problems
from game.mods.ordering import required_mods
from game.mods.patches import PATCH
from game.mods.problems import Problem, Unreadable
from game.mods.traps import GAMES_PACKAGES, hiding_files, late_bank_systems
from game.run import Run, RunOptions
from systems.definitions.looks import LookDef
from systems.definitions.worlds import WorldDef
from systems.engine.fields import PREVIEW_FIELDS, STATE_FIELDS, Section
from systems.store.names import unknown
from systems.world.content import Content

_PUBLIC = ("game.api", "game.ui_api", "game.testing")
_SECTIONS = get_args(Section)
_OCCASIONAL_FIELDS = ("doom", "growth")


def advice(mod: Found, content: Content) -> list[Problem]:
    """The warnings about a mod. `content` lacks the mod's own definitions if the mod is broken."""
    found = [Problem(mod.id, *fault, warning=True) for fault in _about_code(mod)]
    found += hiding_files(mod)
    if mod.package is None or mod.id not in content.mods:
        return found
    found += late_bank_systems(mod, content)
    found += (
        Problem(mod.id, "__init__.py", None, text, warning=True) for text in _hidden_fields(content, mod)
    )
    found += media_problems(mod)
    found += drawing_problems(mod, content)
    for document in mod.documents:
        for kind in document.table.keys() - {PATCH}:
            for name, written in document.table[kind].items():
                for key, message in _about(content, f"{mod.id}:{name.rpartition(':')[2]}", written):
                    line = document.line_of((kind, name, key))
                    found.append(Problem(mod.id, document.file, line, message, warning=True))
    return sorted(found, key=lambda problem: (problem.file or "", problem.line or 0))


def _about(content: Content, identifier: str, written: object) -> Iterator[Fault]:
    match content.definitions.get(identifier):
        case None:
            yield from _about_left_out(content, required_mods(written))
        case LookDef() as look:
            yield from _about_look(content, look)
        case WorldDef() as world:
            yield from _about_world(world)
        case _:
            yield from list(dead_parts(content, identifier)) or idle_parts(content, identifier)


def _about_left_out(content: Content, required: list[str]) -> Iterator[Fault]:
    for name in required:
        for meant in () if name in content.mods else get_close_matches(name, list(content.mods), 1, 0.7):
            yield "requires", f'it is left out, as there is no mod "{name}"; did you mean "{meant}"?'


def _hidden_fields(content: Content, mod: Found) -> Iterator[str]:
    for field in content.vocabulary[STATE_FIELDS].values():
        if field.mod == mod.id and field.name in _own_fields(content).get(field.section, ()):
            name = field.name
            yield f'the game has a field "{name}", which hides this one; call it "{mod.id}:{name}"'


def _about_code(mod: Found) -> Iterator[tuple[str, int | None, str]]:
    if mod.package is None:
        return
    sources = [name for name in sorted(mod.package.names) if name.endswith(".py") and not _is_test(name)]
    if sources and not mod.has_python:
        yield sources[0], None, "it never runs; a mod's Python starts in __init__.py, beside mod.toml"
        return
    for source in sources:
        with suppress(SyntaxError, ValueError, RecursionError, Unreadable):  # Loading reports these.
            for line, module in _imports(ast.parse(decode(mod.package.read(source)))):
                if module.partition(".")[0] == "random":
                    yield source, line, "random spoils previews and replays; use world.chance and world.pick"
                elif module.partition(".")[0] in GAMES_PACKAGES and not module.startswith(_PUBLIC):
                    yield source, line, f"{module} may change in any release; only game.api stays"


def _is_test(name: str) -> bool:
    path = PurePosixPath(name)
    return path.parts[0] == "tests" or path.name.startswith(("test_", "conftest"))


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            names = [f"{node.module}.{alias.name}" for alias in node.names]
            yield node.lineno, next((name for name in names if not name.startswith(_PUBLIC)), names[0])


def _about_look(content: Content, look: LookDef) -> Iterator[Fault]:
    if look.field is None:
        return
    known = _fields_of_things(content)
    single = {"field": look.field, "badge": look.badge, "cells": look.cells}
    for key, names in (*((key, (name,)) for key, name in single.items()), ("bar", look.bar or ())):
        for name in names:
            if name is not None and name not in known:
                yield key, f"{unknown('field', name, known)} (mod.state_field adds one, with on=)"


def _fields_of_things(content: Content) -> list[str]:
    added = [field.name for field in content.vocabulary[STATE_FIELDS].values() if field.section]
    added += content.vocabulary[PREVIEW_FIELDS]
    return sorted({*added, *(name for part in _SECTIONS for name in _own_fields(content)[part])})


def _own_fields(content: Content) -> dict[str | None, set[str]]:
    """The game's own fields of the state, and of the entries in each of its sections."""
    if _own_fields not in content.derived:
        own: dict[str | None, set[str]] = {part: set(_OCCASIONAL_FIELDS) for part in _SECTIONS}
        with suppress(Exception):  # The trial reports a run that cannot start.
            bare = replace(content, vocabulary=content.vocabulary.copy())
            bare.vocabulary[STATE_FIELDS].clear()
            state = Run.start(bare, RunOptions(seed="trial")).view()
            own = {part: own[part].union(*state[part]) for part in _SECTIONS} | {None: set(state)}
        content.derived[_own_fields] = own
    known: dict[str | None, set[str]] = content.derived[_own_fields]
    return known


def _about_world(world: WorldDef) -> Iterator[Fault]:
    for name in world.scenery:
        if name not in MOTIFS and not is_stock_icon(name):
            yield "scenery", unknown("motif or icon", name, MOTIFS)
