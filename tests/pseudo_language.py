"""A stand-in translation: English a third longer, with every vowel accented, so plain English stands out."""

import re
from functools import cache
from itertools import count

from babel.messages.catalog import Catalog

from game.languages import templates
from scripts.catalogues import shipped_templates

CODE = "eo"
"""It borrows Esperanto's code, whose numbers have a decimal comma."""
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_MARKUP = re.compile(r"(\{[^{}]*\}|</?[a-z_]+>)")
_ENGLISH = re.compile(r"\b(?=[a-z]*[aeiouy])[a-z]{2,}\b|\d\.\d+|\d,\d{3}", re.IGNORECASE)


def stretched(english):
    letters = count(1)

    def longer(letter):
        return letter[0] + "é" * (next(letters) % 3 == 0)

    parts = _MARKUP.split(english)
    parts[::2] = [re.sub("[A-Za-z]", longer, part).translate(_ACCENTED) for part in parts[::2]]
    return "".join(parts)


def english_in(text):
    """Return its words that have a plain vowel, and its numbers that are written in the English way."""
    return _ENGLISH.findall(text)


@cache
def templates_by_folder():
    return dict(shipped_templates())


def all_templates():
    """The interface's comes first."""
    return list(templates_by_folder().values())


@cache
def _catalogue():
    catalogue = Catalog()
    for message in (message for template in all_templates() for message in template if message.id):
        forms = tuple(map(stretched, message.id)) if message.pluralizable else stretched(message.id)
        catalogue.add(message.id, forms, context=message.context)
    return templates.as_bytes(catalogue, {"Plural-Forms": "nplurals=2; plural=(n != 1);"})


def write_mod(folder):
    """Write a mod that is only this translation, and return its folder."""
    (folder / "locale").mkdir(parents=True)
    (folder / "mod.toml").write_text('id = "psdlng"\nname = "Pséúdó"\napi = 2\n', "utf-8")
    (folder / "locale" / f"{CODE}.po").write_bytes(_catalogue())
    return folder
