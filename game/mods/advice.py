"""Warnings for `mod check`: what loads, but will not do what its author meant."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from game.mods.documents import decode
from game.mods.finding import Found
from game.mods.media import MOTIFS, is_stock_icon
from game.mods.problems import Problem, Unreadable
from game.run import Run, RunOptions
from systems.engine.content import Content
from systems.engine.names import unknown
from systems.vocabulary.looks import LookDef
from systems.vocabulary.modes import WorldDef

_PUBLIC = ("game.api", "game.testing")
_INNER = ("game", "systems", "components")
_OCCASIONAL_FIELDS = ("doom", "growth")


def advice(mod: Found, content: Content) -> list[Problem]:
    """`content` lacks the mod's own definitions if the mod is broken."""
    found = [Problem(mod.id, *fault, warning=True) for fault in _about_code(mod)]
    for document in mod.documents if mod.package else ():
        for kind, about in (("look", _about_look), ("world", _about_world)):
            for name in document.table.get(kind, ()) if mod.id in content.mods else ():
                full = f"{mod.id}:{name.rpartition(':')[2]}"
                for key, message in about(content, full) if full in content.definitions else ():
                    line = document.line_of((kind, name, key))
                    found.append(Problem(mod.id, document.file, line, message, warning=True))
    return found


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
                elif module.partition(".")[0] in _INNER and not module.startswith(_PUBLIC):
                    yield source, line, f"{module} may change in any release; only game.api stays"


def _is_test(name: str) -> bool:
    path = PurePosixPath(name)
    return path.parts[0] == "tests" or path.name.startswith(("test_", "conftest"))


def _imports(tree: ast.AST) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.lineno, f"{node.module}.{node.names[0].name}"


def _about_look(content: Content, identifier: str) -> Iterator[tuple[str, str]]:
    look = content.get(identifier, LookDef)
    if look.field is None:
        return
    known = _fields_of_things(content)
    for key, names in (("field", [look.field]), ("badge", [look.badge]), ("bar", look.bar or ())):
        for name in names:
            if name is not None and name not in known:
                yield key, f"{unknown('field', name, known)} (mod.state_field adds one, with on=)"


def _fields_of_things(content: Content) -> list[str]:
    if _fields_of_things not in content.derived:
        added = [field.name for field in content.vocabulary.state_fields.values() if field.section]
        own = [*_OCCASIONAL_FIELDS]
        with suppress(Exception):  # The trial reports a run that cannot start.
            state = Run.start(content, RunOptions(seed="trial")).view()
            own += [key for part in ("dice", "items", "slots") for entry in state[part] for key in entry]
        content.derived[_fields_of_things] = sorted({*added, *own})
    known: list[str] = content.derived[_fields_of_things]
    return known


def _about_world(content: Content, identifier: str) -> Iterator[tuple[str, str]]:
    for name in content.get(identifier, WorldDef).scenery:
        if name not in MOTIFS and not is_stock_icon(name):
            yield "scenery", unknown("motif or icon", name, MOTIFS)
