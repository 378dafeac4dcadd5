"""Which of the mods that were found are wanted, and which version of each."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from game.mods.finding import Found
from game.mods.versions import age_order
from systems.store.names import BASE

State = Literal["on", "off", "untrusted", "broken"]


def wanted(
    mod: Found, without: Collection[str], choices: Mapping[str, bool], only: Collection[str] | None
) -> State:
    if mod.id == BASE and mod.origin != "installed":
        return "on"
    if mod.id in without or (only is not None and mod.id not in only and mod.readable):
        return "off"
    if mod.origin == "named" or choices.get(mod.id):
        return "on"
    if mod.id in choices:
        return "off"
    return "untrusted" if mod.origin == "installed" and mod.has_python and mod.readable else "on"


def choose_versions(states: Mapping[Found, State], saved: Mapping[str, str]) -> dict[Found, State]:
    """One version of each mod: the one that a save names, or else a named one, or else the newest.

    Copies that clash are kept as broken, so that the player hears of them.
    """
    copies: dict[tuple[str, State], list[Found]] = {}
    for mod, state in states.items():
        others = copies.setdefault((mod.id, state), [])
        clash = next((other for other in others if state == "on" and _clash(other, mod)), None)
        if clash and mod.readable:
            mod.complain(mod.heading, ["id"], f"{clash.path} has the same id; remove one, or rename this")
            mod.readable = False
        if mod.readable:
            others.append(mod)
    best = {_best(mods, saved.get(name)) for (name, _), mods in copies.items() if mods}
    named = {mod.id for mod in states if mod.origin == "named"}
    return {
        mod: state
        for mod, state in states.items()
        if (mod in best or not mod.readable)
        and (mod.origin == "named" or mod.id not in named or (state == "on" and mod in best))
    }


def _clash(first: Found, second: Found) -> bool:
    """A player's mod may not take a shipped id, since the consent to run Python goes by id."""
    if first.origin == second.origin:
        return first.manifest.version == second.manifest.version
    return first.origin == "shipped"


def _best(copies: Sequence[Found], saved: str | None) -> Found:
    copies = [mod for mod in copies if mod.manifest.version == saved] or copies
    copies = [mod for mod in copies if mod.origin == "named"] or copies
    return copies[0] if len(copies) == 1 else max(copies, key=lambda mod: age_order(mod.manifest.version))


def switched(choices: Mapping[str, bool], mod: str, on: bool, has_python: bool) -> dict[str, bool]:
    """A yes is stored only for Python, or it would also allow any that a later version brings."""
    others = {other: choice for other, choice in choices.items() if other != mod}
    return others if on and not has_python else others | {mod: on}
