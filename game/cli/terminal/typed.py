"""Turns what a person types into protocol commands. People count from 1, and name a cell like `K8`."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from components.dice import VALUES
from game.cli.chart import dot_name
from game.cli.streams import BadInput, quoted
from game.view.plain import Json
from systems.store.language import reads_english, tr, tr_later
from systems.store.names import from_a_mod, unknown

_SHORT = {"p": "push", "b": "bank", "c": "continue", "l": "lock", "u": "unlock", "k": "keep", "go": "travel"}
_FIELDS = {
    "choose": ("die", "face"),
    "travel": ("to",),
    "pick": ("option", "at"),
    "buy": ("offer", "at"),
    "reserve": ("offer",),
    "use": ("consumable", "at", "face"),
    "use_item": ("item", "at", "face"),
    "move": ("from", "to"),
    "merge": ("from", "to"),
    "rotate": ("at",),
    "sell": ("at",),
    "upgrade": ("at",),
    "press": ("button", "at"),
}
_USES = ("use", "use_item")
_CHOICES_OF_USE = ("at", "side", "face", "to", "to_side")
_BARE = ("roll", "reroll", "push", "bank", "refresh", "wait", "undo", "continue", "dare")
_ON_DICE = ("lock", "unlock", "keep", "toggle")
_QUESTIONS = ("help", "hint", "forecast", "look", "rule", "plot", "hands", "map", "quit")
_OF_THE_PROFILE = ("collection", "marks", "achievements", "challenges")
_A_NUMBER_MEANS = {"map": "travel", "level": "toggle", "pick": "pick", "shop": "buy"}
_OPTIONAL_AFTER_THE_FIRST = ("pick", "buy", "press", *_USES)
_MISSING = {
    "die": tr_later("There is no die {word}"),
    "path": tr_later("There is no path {word}"),
    "offer": tr_later("There is no offer {word}"),
    "option": tr_later("There is no option {word}"),
    "consumable": tr_later("There is no consumable {word}"),
    "item": tr_later("There is no item {word}"),
    "button": tr_later("There is no button {word}"),
    "face": tr_later("There is no face {word}"),
    "side": tr_later("There is no side {word}"),
}
_MISSING_OTHER = tr_later("There is no {what} {word}")
# Translators: These stand for what the player is to type, as in "sell CELL".
CELL, _FACE, _SIDE = tr_later("CELL"), tr_later("FACE"), tr_later("SIDE")
_PLACEHOLDERS = {"at": CELL, "from": CELL, "face": _FACE, "side": _SIDE, "to_side": _SIDE}


def cell_name(at: Sequence[int]) -> str:
    return f"{chr(ord('A') + at[0])}{at[1] + 1}"


def parse_cell(word: str) -> list[int] | None:
    match = re.fullmatch(r"([a-z])([0-9]{1,2})", word.lower())
    return [ord(match[1]) - ord("a"), int(match[2]) - 1] if match else None


def parse_number(word: str, count: int, what: str) -> int:
    """The position that a number from 1 to `count` stands for."""
    if not re.fullmatch("[0-9]{1,4}", word) or not 1 <= int(word) <= count:
        missing = tr(_MISSING.get(what, _MISSING_OTHER), what=what, word=quoted(word))
        if count:
            # Translators: What is missing is a clause such as 'There is no die "9"'.
            raise BadInput(tr("{missing}: choose from 1 to {count}.", missing=missing, count=count))
        raise BadInput(tr("{missing}: there are none.", missing=missing))
    return int(word) - 1


def usage(command: Mapping[str, Any]) -> str:
    """How to type commands like this one."""
    verb = command["do"]
    if verb in _ON_DICE:
        return f"{verb} N..."
    if verb in _USES and "side" in command:
        choices = (tr(_PLACEHOLDERS.get(field, CELL)) for field in _CHOICES_OF_USE if field in command)
        return " ".join([verb, "N", *choices])
    fields = _FIELDS.get(verb) or [field for field in command if field != "do"]
    words = [tr(CELL if isinstance(command.get(f), list) else _PLACEHOLDERS.get(f, "N")) for f in fields]
    if verb in _OPTIONAL_AFTER_THE_FIRST:
        words[1:] = [f"[{word}]" for word in words[1:]]
    return " ".join([verb.rpartition(":")[2], *words])


def interpret(line: str, state: Json, legal: Sequence[Json]) -> list[Json]:
    words = line.lower().replace(",", " ").split()
    if not words:
        return [{"do": "continue"}] if state["phase"] == "tally" else []
    if words[0][0].isdecimal() and state["phase"] in _A_NUMBER_MEANS:
        words.insert(0, _A_NUMBER_MEANS[state["phase"]])
    verb, rest = _SHORT.get(words[0], words[0]), words[1:]
    if verb == "r":
        verb = "roll" if {"do": "roll"} in legal else "reroll"
    if verb in _ON_DICE:
        return _dice_commands(verb, rest, state["dice"])
    if verb == "skip":
        return [{"do": "pick", "option": None}]
    known = {verb: (verb, fields) for verb, fields in (_FIELDS | dict.fromkeys(_BARE, ())).items()}
    for command in legal:  # This covers a mod's own commands.
        known.setdefault(command["do"].rpartition(":")[2], (command["do"], tuple(command)[1:]))
    if verb.rpartition(":")[2] not in known:
        if not reads_english():
            raise BadInput(tr("There is no command {verb}. Type help for the commands.", verb=quoted(verb)))
        raise BadInput(unknown("command", verb, [*known, *_ON_DICE, *_QUESTIONS, *_OF_THE_PROFILE]))
    if verb in _USES:
        return [_fill(verb, _fields_of_use(verb, rest, legal), rest, state, legal)]
    in_full = ((verb, tuple(each)[1:]) for each in legal if each["do"] == verb and from_a_mod(verb))
    return [_fill(*next(in_full, known[verb.rpartition(":")[2]]), rest, state, legal)]


def _fields_of_use(verb: str, words: Sequence[str], legal: Sequence[Json]) -> Sequence[str]:
    """Each consumable or item has choices of its own, which its legal uses show."""
    source = _FIELDS[verb][0]
    uses = [use for use in legal if use["do"] == verb and [str(use[source] + 1)] == words[:1]]
    there = [use for use in uses if words[1:] and use.get("at") == parse_cell(words[1])]
    for use in there or uses:
        return [source, *(field for field in _CHOICES_OF_USE if field in use or field == "at")]
    return _FIELDS[verb]


def _dice_commands(verb: str, words: Sequence[str], dice: Sequence[Json]) -> list[Json]:
    if len(dice) < 10:
        words = [digit for word in words for digit in (word if word.isdecimal() else [word])]
    named = {parse_number(word, len(dice), "die") for word in words if word != "none"}
    if not named and verb != "keep":
        raise BadInput(tr("Say which dice, as in: {verb} 1 3", verb=verb))
    commands: list[Json] = []
    for position, die in enumerate(dice):
        lock = {"lock": True, "unlock": False, "toggle": not die["locked"], "keep": position in named}[verb]
        changes = lock != die["locked"] and not die["held"]
        # A held die that is named is sent too, so that the rules say why it cannot change.
        asked = position in named and (changes or die["held"])
        send = changes if verb == "keep" else asked
        if send:
            commands.append({"do": "lock" if lock else "unlock", "die": position})
    return [*commands, {"do": "reroll"}] if verb == "keep" else commands


def _fill(verb: str, fields: Sequence[str], words: Sequence[str], state: Json, legal: Sequence[Json]) -> Json:
    example = next((command for command in legal if command["do"] == verb), {"do": verb})
    least = 1 if verb in _OPTIONAL_AFTER_THE_FIRST else len(fields)
    if not least <= len(words) <= len(fields):
        raise BadInput(tr("Type it like this: {example}", example=usage(example)))
    command: Json = {"do": verb}
    for field, word in zip(fields, words, strict=False):
        names_a_cell = field in ("at", "from") or (field == "to" and verb != "travel")
        if names_a_cell or isinstance(example.get(field), list):
            command[field] = parse_cell(word)
            if command[field] is None:
                raise BadInput(
                    tr("{word} is not a cell. Name one by its column and row, like K8.", word=quoted(word))
                )
        elif field == "to":
            column, row = state["position"] or (0, 0)
            onward = state["map"][column][row]["next"] if state["map"] else []
            dots = {dot_name(column + 1, way): way for way in onward}
            command[field] = dots[word] if word in dots else onward[parse_number(word, len(onward), "path")]
        elif field == "button":
            command[field] = state["buttons"][parse_number(word, len(state["buttons"]), field)]["id"]
        elif field in ("face", "side", "to_side"):
            command[field] = parse_number(word, len(VALUES), field.removeprefix("to_")) + 1
        else:
            entries = state.get({"die": "dice", "offer": "shop"}.get(field, f"{field}s"))
            command[field] = parse_number(word, len(entries) if isinstance(entries, list) else 9999, field)
    return command
