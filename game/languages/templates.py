"""Gathers the messages that translators need, into a gettext template."""

import re
from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract
from babel.messages.pofile import write_po

import game
import systems
from game.languages.prose import prose_of
from game.mods.documents import decode
from game.mods.finding import Found, read_mod
from game.mods.loader import Loaded, ModStatus
from game.mods.patches import PATCH
from systems.grammar.lines import words_in_line
from systems.grammar.triggers import TRIGGERS
from systems.store.language import Key
from systems.store.names import BASE
from systems.world.content import Content

GAME = "tumbleplot"
_CALLS = {
    "tr": None,
    "tr_later": None,
    "tr_plural": (1, 2),
    "tr_context": ((1, "c"), 2),
    "tr_context_later": ((1, "c"), 2),
}
_CALL = re.compile(rf"\b({'|'.join(_CALLS)})\s*\(")


def new_template(name: str) -> Catalog:
    return Catalog(project=name, header_comment=f"# The messages of {name}.", charset="utf-8", fuzzy=False)


def _add_code(template: Catalog, sources: Iterable[tuple[str, str]]) -> None:
    for name, source in (each for each in sources if _CALL.search(each[1])):  # Babel reads slowly.
        file = BytesIO(source.encode())
        for _, message, notes, context in extract(
            "python", file, _CALLS, ["Translators:"], strip_comment_tags=True
        ):
            template.add(message, locations=[(name, 0)], auto_comments=notes, context=context)


def _games_sources() -> Iterator[tuple[str, str]]:
    for package in (game, systems):
        folder = Path(package.__file__ or "").parent
        for path in sorted(folder.rglob("*.py")):
            if not path.is_relative_to(folder / "data"):  # A wheel has the shipped mods there.
                yield path.relative_to(folder.parent).as_posix(), path.read_text("utf-8")


def add_game(template: Catalog) -> None:
    """Add the interface, the terminal game and the rules' refusals."""
    _add_code(template, _games_sources())


def add_others(template: Catalog, loaded: Loaded, mod: ModStatus) -> None:
    """Add the game's messages, and those of every other mod that is on."""
    add_game(template)
    for other in (other for other in loaded.mods if other.state == "on" and other is not mod):
        add_mod(template, other, read_mod(other.path, "shipped"), loaded.content)


def add_mod(template: Catalog, status: ModStatus, found: Found, content: Content) -> None:
    """Its messages include those of the definitions that it patches."""
    package = found.package
    assert package, "a mod that is on has its files"
    mod = status.id
    for text in filter(None, (status.name, status.description)):
        template.add(text, auto_comments=["It is in the list of mods."], context=f"mod {mod}")
    code = sorted(name for name in package.names if name.endswith(".py"))
    _add_code(template, ((f"{mod}/{name}", decode(package.read(name))) for name in code))
    own = [name for name in content.definitions if name.startswith(f"{mod}:")]
    for identifier in (*own, *patched_by(found, content)):
        definition = content[identifier]
        for table, key, text in prose_of(definition):
            template.add(text, auto_comments=[f"{definition.type}: {key}"], context=identifier)
            for word in words_in_line(text, table) if key != "flavour" else ():
                template.add(word, auto_comments=[f"It fills a placeholder of {identifier}."])
    for name, trigger in content.vocabulary[TRIGGERS].items():
        if (name.rpartition(":")[0] or BASE) == mod:
            template.add(trigger.opening, auto_comments=["It fills {trigger}."], context="trigger")


def patched_by(mod: Found, content: Content) -> list[str]:
    targets = (name for document in mod.documents for name in document.table.get(PATCH, ()))
    return [full for name in targets for full in (name, f"{BASE}:{name}") if full in content.definitions]


def keys_of(template: Catalog) -> set[Key]:
    return {(each.context or "", each.id if isinstance(each.id, str) else each.id[0]) for each in template}


def as_bytes(catalogue: Catalog, headers: Mapping[str, str] | None = None) -> bytes:
    """The same messages give the same bytes: it has no dates, and one line for each text."""
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel would take "50% chance" for one of Python's formats.
    written = BytesIO()
    write_po(written, catalogue, width=0, omit_header=True, include_lineno=False, ignore_obsolete=True)
    fields = {"Content-Type": "text/plain; charset=UTF-8", **(headers or {})}
    header = "".join(f'"{name}: {value}\\n"\n' for name, value in fields.items())
    return f'{catalogue.header_comment}\nmsgid ""\nmsgstr ""\n{header}\n'.encode() + written.getvalue()
