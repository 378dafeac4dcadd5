"""The order that mods load in: each after those it uses, and otherwise by id."""

from collections.abc import Iterator, Mapping

from game.mods.finding import Found
from game.mods.patches import PATCH
from systems.store.names import BASE


def required_mods(table: object) -> list[str]:
    """What a definition or a patch lists under `requires`."""
    listed = table.get("requires", []) if isinstance(table, dict) else []
    return [name for name in (listed if isinstance(listed, list) else [listed]) if isinstance(name, str)]


def _needs(mod: Found) -> set[str]:
    return {dependency.id for dependency in mod.manifest.dependencies} | ({BASE} - {mod.id})


def _wishes(mod: Found) -> Iterator[str]:
    """The mods that this one should follow if they are there, whether or not its manifest says so."""
    yield from (dependency.id for dependency in mod.manifest.optional_dependencies)
    for document in mod.documents:
        for kind, tables in document.table.items():
            for name, table in tables.items() if isinstance(tables, dict) else ():
                yield from required_mods(table)
                if kind == PATCH:
                    yield name.partition(":")[0]


def _cycle(start: str, edges: Mapping[str, set[str]]) -> list[str]:
    """A way from `start` back to itself, or nothing."""
    ways, seen = [[start]], set()
    for way in ways:
        for step in sorted(edges.get(way[-1], ())):
            if step == start:
                return [*way, start]
            if step not in seen:
                seen.add(step)
                ways.append([*way, step])
    return []


def in_order(mods: Mapping[str, Found]) -> list[Found]:
    """Mods that need each other are left out as broken. A circle of mere wishes is cut at its first id."""
    needs = {name: _needs(mod) for name, mod in mods.items()}
    waiting, ordered = sorted(mods), []
    for name, mod in mods.items():
        if circle := _cycle(name, needs):
            message = f'the mods depend on each other ({" -> ".join(circle)}); make one "optional"'
            mod.complain(mod.heading, ["depends"], message)
            waiting.remove(name)
    wishes = {name: set(_wishes(mods[name])) - {name} for name in waiting}
    while waiting:
        able = [name for name in waiting if needs[name].isdisjoint(waiting)]
        chosen = next((name for name in able if wishes[name].isdisjoint(waiting)), able[0])
        waiting.remove(chosen)
        ordered.append(mods[chosen])
    return ordered
