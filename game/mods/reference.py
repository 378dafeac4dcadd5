"""The modders' reference page, written from the vocabulary and its docstrings."""

import inspect
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, is_dataclass
from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from game import api, testing, ui_api
from game.mods.finding import Manifest
from game.mods.media import MOTIFS
from game.mods.patches import Patch
from game.mods.surface import MEMBERS, NOTES
from systems.engine.schedule import SYSTEMS
from systems.grammar.ability import Ability
from systems.grammar.aim import Aim
from systems.grammar.behaviour import TYPES, Behaviour, Definition
from systems.grammar.changes import PREVENTABLE, Change, Prevention
from systems.grammar.components import COMPONENTS, attachable
from systems.grammar.counts import COUNTERS, Condition, Count
from systems.grammar.effect import EFFECTS, Aimed, Effect
from systems.grammar.filters import CRITERIA, Noun
from systems.grammar.intent import Intent
from systems.grammar.triggers import TRIGGERS
from systems.store.numbers import short_text
from systems.store.tags import read_tags
from systems.world.figures import FIGURES, Figure
from systems.world.hooks import EVENTS
from systems.world.model import SHAPES
from systems.world.vocabulary import Vocabulary

_OPENING = """# Modding reference

Every word that content can use, with the mods that ship with the game. [The guide](modding.md) shows how
they fit together. Keys in **bold** must be given, and a key's choices follow it in brackets.
`tumbleplot mod reference > docs/reference.md` writes this page from the code.
"""


_STARS: dict[object, str] = {inspect.Parameter.VAR_POSITIONAL: "*", inspect.Parameter.VAR_KEYWORD: "**"}


def _doc(thing: object) -> str:
    own = (thing.__doc__ or "") if isinstance(thing, type) else inspect.getdoc(thing) or ""
    made_up = is_dataclass(thing) and own.startswith(f"{getattr(thing, '__name__', '')}(")
    return "" if made_up else " ".join(own.split())


def _code(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _keys(model: type[BaseModel], *inherited: type[BaseModel]) -> str:
    shared = {"id", "do", *(name for base in inherited for name in base.model_fields)}
    shared -= {"id"} if model is Manifest else set()
    own = {field.alias or name: field for name, field in model.model_fields.items() if name not in shared}
    return ", ".join(_key(name, field) for name, field in own.items())


def _choices(annotation: Any) -> list[str]:
    parts = get_args(annotation)
    return list(parts) if get_origin(annotation) is Literal else [c for part in parts for c in _choices(part)]


def _key(name: str, field: FieldInfo) -> str:
    choices = " / ".join(_choices(field.annotation))
    key = f"**`{name}`**" if field.is_required() else f"`{name}`"
    return f"{key} ({choices})" if choices else key


def _section(title: str, intro: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    table = "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)
    return f"## {title}\n\n{intro}\n\n{table}\n"


def _meaning(figure: Figure[Any]) -> str:
    if figure.raised:
        text = read_tags(figure.raised).replace("{who}", "its targets").replace("{of}", "these")
        return f"a flag: {re.sub('{.*?}', '', text)}"
    return read_tags(figure.noun).replace("{of}", "these")


def _call(name: str, function: Any) -> str:
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    written = (_STARS.get(p.kind, "") + p.name + ("" if p.default is p.empty else "=") for p in parameters)
    return f"`{name}({', '.join(written)})`"


def _content_sections(words: Vocabulary) -> Iterator[str]:
    yield _section(
        "Types",
        f"Every definition takes {_keys(Definition)}. A behaviour also takes {_keys(Behaviour, Definition)}.",
        ("type", "behaviour", "own keys", "notes"),
        (
            (f"`{name}`", "yes" if acts else "", _keys(kind, Behaviour if acts else Definition), _doc(kind))
            for name, kind in words[TYPES].items()
            for acts in [issubclass(kind, Behaviour)]
        ),
    )
    parts: dict[str, type[BaseModel]] = {
        "an entry of `also`": Ability,
        "an entry of `changes`": Change,
        "an entry of `intents`": Intent,
        "an intent's `marks`": Aim,
        "an entry of `prevents`": Prevention,
        "`each`": Count,
        "`when`, `needs`": Condition,
        "a patch": Patch,
        "`mod.toml`": Manifest,
    }
    yield _section(
        "Parts",
        "The tables inside a definition, and the two that stand outside one.",
        ("table", "keys", "notes"),
        ((name, _keys(model), _doc(model)) for name, model in parts.items()),
    )
    yield _section(
        "Triggers",
        "One with a subject happens to one thing. `hears` and `about` say which.",
        ("trigger", "subject", "when"),
        ((f"`{t.name}`", t.subject or "", t.doc) for t in words[TRIGGERS].values()),
    )
    yield _section(
        "Effects",
        f"Every effect takes {_keys(Effect)}. One that acts on something also takes {_keys(Aimed, Effect)}.",
        ("`do`", "acts on", "own keys", "what it does"),
        (
            (f"`{name}`", getattr(cls, "acts_on", ""), _keys(cls, Aimed if aimed else Effect), _doc(cls))
            for name, cls in words[EFFECTS].items()
            for aimed in [issubclass(cls, Aimed)]
        ),
    )
    yield _section(
        "Filters",
        f"`is` takes one of {_code(get_args(Noun))}. A thing passes if it meets every key.",
        ("key", "passes"),
        ((f"`{c.name}`", c.doc) for c in words[CRITERIA].values()),
    )
    yield _section(
        "Counts",
        "For `each`, `when` and `needs`.",
        ("count", "counts"),
        ((f"`{c.name}`", c.doc) for c in words[COUNTERS].values()),
    )
    yield _section(
        "Shapes",
        "Shapes turn with their item. A list joins shapes and `[x, y]` offsets; ahead is `[0, -1]`.",
        ("shape", "cells"),
        ((f"`{s.name}{' n' * s.sized}`", s.doc) for s in words[SHAPES].values()),
    )
    yield _section(
        "Figures",
        "For `changes` and the `boost` effect. Where the rules supply a value, it replaces the default.",
        ("figure", "default", "belongs to", "`of`", "meaning"),
        (
            (
                f"`{f.name}`",
                short_text(f.default),
                "each thing" if f.per_entity else "the run",
                f.facet or "",
                _meaning(f),
            )
            for f in words[FIGURES].values()
        ),
    )
    yield _section(
        "Preventions",
        "For `what` in `prevents`.",
        ("what", "wording"),
        ((f"`{name}`", read_tags(text)) for name, text in words[PREVENTABLE].items()),
    )
    yield _section(
        "Components",
        "Those that `components` can attach.",
        ("`type`", "keys", "notes"),
        (
            (f"`{name}`", _code(part.name for part in fields(cls)), _doc(cls))
            for name in attachable(words)
            for cls in [words[COMPONENTS][name].cls]
        ),
    )
    yield f"## Scenery\n\nA world's motifs are {_code(MOTIFS)}, and any icon's name.\n"
    yield _section(
        "Events",
        "For a look's `event`. The protocol sends the same fields.",
        ("event", "fields"),
        ((f"`{name}`", _code(part.name for part in fields(cls))) for name, cls in words[EVENTS].items()),
    )


def _code_sections(words: Vocabulary) -> Iterator[str]:
    yield _section(
        "Phases",
        "A system names one of these systems in `before` or `after`.",
        ("phase", "when", "systems, in order"),
        ((f"`{p.name}`", p.value, _code(h.name for h in hooks)) for p, hooks in words[SYSTEMS].items()),
    )
    methods = [name for name in vars(api.Mod) if not name.startswith("_")]
    yield _section("Registering", _doc(api.Mod), ("call", "adds"), _members("mod.", api.Mod, methods))
    yield _section(
        "game.api",
        "All of the game that a mod may import. A class is shown with its fields. Each of the game's "
        "[figures](#figures) is there too, in capitals: `world.figure(REROLLS)`.",
        ("name", "notes"),
        (_row(name, getattr(api, name)) for name in api.__all__ if not name.isupper()),
    )
    yield _section(
        "Members",
        "What a mod may use of those classes, or override. Their other members may change in any release.",
        ("member", "notes"),
        (row for prefix, (cls, names) in MEMBERS.items() for row in _members(prefix, cls, names.split())),
    )
    yield _section(
        "game.ui_api",
        "What a mod's `ui.py` imports, for [panels and pages](screen.md#a-panel-and-a-page). "
        "It has `tr`, `tr_plural` and `tr_later` too.",
        ("name", "notes"),
        (
            *(_row(name, getattr(ui_api, name)) for name in ui_api.__all__ if name not in api.__all__),
            *_members("ui.", ui_api.ModUi, ["panel", "page"]),
            *_members("view.", ui_api.View, ["state", "name", "setting"]),
        ),
    )
    table = [name for name in vars(testing.Table) if not name.startswith("_")]
    yield _section(
        "game.testing",
        "The test kit. Its `mods` are the paths of folders or zips.",
        ("name", "notes"),
        (
            *(_row(name, getattr(testing, name)) for name in testing.__all__),
            *_members("table.", testing.Table, [*table, "events"]),
        ),
    )


def _members(prefix: str, cls: type, names: Iterable[str]) -> Iterator[tuple[str, str]]:
    for name in names:
        member = getattr(cls, name, None)
        shown = _call(prefix + name, member) if inspect.isroutine(member) else f"`{prefix}{name}`"
        yield shown, NOTES.get(prefix + name) or _doc(member)


def _row(name: str, thing: Any) -> tuple[str, str]:
    note = NOTES.get(name) or _doc(thing)
    if inspect.isfunction(thing) or thing is testing.Table:
        return _call(name, thing), note
    is_record = is_dataclass(thing) and all(thing is not cls for cls, _ in MEMBERS.values())
    parts = [part.name for part in fields(thing) if part.init and part.name[0] != "_"] if is_record else []
    return f"`{name}({', '.join(parts)})`" if parts else f"`{name}`", note


def reference_page(vocabulary: Vocabulary) -> str:
    return "\n".join([_OPENING, *_content_sections(vocabulary), *_code_sections(vocabulary)])
