"""Brings the shipped catalogues up to date with the game's messages, and counts what is left to translate.

A message whose English has changed keeps its nearest translation, marked fuzzy, which the game ignores.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from game.languages import templates
from game.mods.finding import read_mod
from game.mods.loader import load_mods
from game.mods.packages import LOCALE
from game.paths import ASSETS

LANGUAGES = ("es", "ru")


def shipped_templates() -> Iterator[tuple[Path, Catalog]]:
    """Yield each folder of catalogues with its template. A mod is read without the later ones' patches."""
    interface, mods = templates.new_template(templates.GAME), load_mods().mods
    templates.add_game(interface)
    yield ASSETS / LOCALE, interface
    earlier = templates.keys_of(interface)
    for position, mod in enumerate(mods, 1):
        template = templates.new_template(mod.id)
        content = load_mods(without=[later.id for later in mods[position:]]).content
        templates.add_mod(template, mod, read_mod(mod.path, "shipped"), content)
        for context, english in templates.keys_of(template) & earlier:
            template.delete(english, context or None)
        earlier |= templates.keys_of(template)
        yield mod.path / LOCALE, template


def update(file: Path, template: Catalog) -> int:
    catalogue = Catalog(locale=file.stem)
    if file.exists():
        with file.open("rb") as source:
            catalogue = read_po(source, file.stem)
    catalogue.update(template, keep_user_comments=True)
    catalogue.header_comment = f"# The messages of {template.project}, translated by a model."
    headers = {"Language": file.stem, "Plural-Forms": Catalog(locale=file.stem).plural_forms}
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(templates.as_bytes(catalogue, headers))
    forms = ((each, each.string if isinstance(each.string, tuple) else (each.string,)) for each in catalogue)
    return sum(message.fuzzy or not all(texts) for message, texts in forms if message.id)


if __name__ == "__main__":
    for folder, messages in shipped_templates():
        for code in sys.argv[1:] or LANGUAGES:
            print(f"{folder / code}.po: {update(folder / f'{code}.po', messages)} of {len(messages)} to do")
