"""Loading the mods into one body of content."""

import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from game.paths import DATA
from systems.engine.content import Content
from systems.standard import standard_vocabulary
from systems.vocabulary.model import Reading


class ModError(Exception):
    """A mod that was asked for by name, or the base game, cannot load."""


@dataclass(frozen=True)
class ModStatus:
    """`state` is `on`, `off` by the player's choice, `untrusted` until its Python is allowed, or `broken`."""

    id: str
    name: str
    version: str
    description: str
    path: Path
    has_python: bool
    state: Literal["on", "off", "untrusted", "broken"]
    errors: tuple[str, ...] = ()


@dataclass(frozen=True)
class Loaded:
    content: Content
    mods: tuple[ModStatus, ...]


def load_mods(
    named: Sequence[Path] = (),
    without: Collection[str] = (),
    *,
    home: Path | None = None,
    choices: Mapping[str, bool] | None = None,
    only: Collection[str] | None = None,
) -> Loaded:
    """The shipped mods, those in `home`'s `mods/`, and those `named`. With `only`, just the ones with these ids."""
    vocabulary = standard_vocabulary()
    raw = {
        f"base:{name}": (kind, table)
        for file in sorted((DATA / "base").rglob("*.toml"))
        if file.name != "mod.toml"
        for kind, tables in tomllib.loads(file.read_text("utf-8"), parse_float=Decimal).items()
        for name, table in tables.items()
    }
    tags = {tag for kind, table in raw.values() if kind == "hand" for tag in table.get("tags", [])}
    known = Reading(vocabulary, ("base",), {key: kind for key, (kind, _) in raw.items()}, tags, str, str)
    definitions = {}
    for key, (kind, table) in raw.items():
        try:
            definitions[key] = vocabulary.types[kind].model_validate({**table, "id": key}, context=known)
        except ValidationError as error:
            raise ModError(f"{key}: {error}") from None
    base = ModStatus("base", "Tumbleplot", "1.0.0", "The base game.", DATA / "base", False, "on")
    return Loaded(Content(vocabulary, definitions, {"base": "1.0.0"}), (base,))
