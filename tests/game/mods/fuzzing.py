"""Feeds damaged files of a mod to their readers, and uses whatever they accept.

python -m tests.game.mods.fuzzing [CASES] [SEED] [READER]
"""

import json
import re
import sys
from dataclasses import replace
from zipfile import ZipFile

from game.drawings.render import render_bare
from game.languages.catalogues import read_catalogue
from game.languages.prose import translated
from game.mods.loader import load_mods
from game.mods.problems import ModError
from game.mods.sharing import install
from game.mods.trial import trial_problems
from game.paths import DATA
from game.testing import content_with
from systems.store.language import Language, tr_plural, use_language
from tests.fuzzing import Target, fuzz
from tests.release_2_0.recorder import PACKED_MOD


def files_in(path):
    with ZipFile(path) as archive:
        return {name.partition("/")[2]: archive.read(name).decode() for name in archive.namelist()}


FILES = files_in(PACKED_MOD)
TOKEN = re.compile(r"[\d.]+|\w+|\S")
SLIPS = ["", "0", "-1", "999999", "1e30", "0.001", "n", "-n", "\0", "ÿ", "\n", *'"{}<>|:%\\#/']
VALUE = re.compile(r'(?<== )("[^"]*"|[-\w.]+|\[[^][{}]*\]|\{[^{}]*\})')
VALUES = ["0", "-1", "1e30", "10000000000000000000", "0.5", "true", '""', '"{"', '"{0}"', '"end"', "[]", "{}"]
NAMES = [
    *("where", "trigger", "growth", "called", "level", "name", "text", "id", "kind", "kinds", "price"),
    *("points", "amount", "each", "faces", "when", "filter", "body", "body.0", "body.9", "pools", "stock"),
    *("count", "currency", "earn", "default", "rules", "command", "stages", "limit", "most", "0", ""),
]
ENDINGS = ["", "", "", ":%", ":s", ":verb", ":often", ":abs", ":text", ":one|two", ":|", ":>9", "!r"]


def replaced(text, spot, new):
    before, after = text[: spot.start()], text[spot.end() :]
    return before + new + after, f"{before[-40:]}«{new}»{after[:20]}"


def slip(text, chance):
    """One word, number or sign is dropped, or gives way to another."""
    tokens = list(TOKEN.finditer(text))
    return replaced(text, chance.choice(tokens), chance.choice([*SLIPS, chance.choice(tokens)[0]]))


def in_a_file(damage):
    def damaged(name, chance):
        text, note = damage(FILES[name], chance)
        return {name: text}, note

    return damaged


def odd_value(text, chance):
    spots = list(VALUE.finditer(text))
    return replaced(text, chance.choice(spots), chance.choice([*VALUES, *(spot[0] for spot in spots)]))


def odd_line(text, chance):
    spot = chance.choice(list(re.finditer(r'(?<=text = ").*(?=")', text)))
    return replaced(text, spot, f"{{{chance.choice(NAMES)}{chance.choice(ENDINGS)}}}")


def odd_byte(data, chance):
    at, byte = chance.randrange(len(data)), chance.choice([0, 1, 255, chance.randrange(256)])
    return data[:at] + bytes([byte]) + data[at + (chance.random() < 0.9) :], f"{byte} at {at}"


def describe(content):
    for name in (name for name in content.definitions if name.startswith("tide_pool:")):
        json.dumps([content.text(name), content.describe(name)])


def loaded_with(files, folder):
    for name, text in (FILES | files).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, "utf-8")
    return load_mods([folder], ["burn", "enemies"])


def read_line(files, folder):
    describe(loaded_with(files, folder).content)


def read_toml(files, folder):
    """A mod's own Python may fail, but nothing that loading has accepted may make the game's."""
    loaded = loaded_with(files, folder)
    describe(loaded.content)
    assert not [str(each) for each in trial_problems(loaded, "tide_pool") if not each.file]


def read_po(text, folder):
    catalogue = read_catalogue(text.encode(), "de")
    use_language(language := Language("de", catalogue.messages, catalogue.plural))
    try:
        content = content_with(PACKED_MOD)
        for name in ("tide_pool:oyster", "tide_pool:hermit_crab"):
            translated(replace(content, definitions={name: content[name]}), language)[name].line(content, 1)
        for count in (0, 1, 2, 1000):
            tr_plural("A dive now brings up {count} pearl.", "{count}", count)
    finally:
        use_language(Language())


def read_svg(text, folder):
    (folder / "drawing.svg").write_text(text, "utf-8")
    render_bare(folder / "drawing.svg", 64, eyes_shut=True)


def read_zip(data, folder):
    """Every file must be installed as it was packed, and a refusal must leave nothing."""
    (folder / "mod.zip").write_bytes(data)
    try:
        installed = install(folder / "mod.zip", folder, {})
    except ModError:
        assert not list(folder.glob("mods/*"))
        raise
    assert files_in(installed.path) == FILES


def targets():
    drawings = [path.read_text("utf-8") for path in sorted(DATA.glob("*/art/*.svg"))[::10]]
    return [
        *[Target(read_po, slip, [FILES["locale/de.po"]]), Target(read_svg, slip, drawings)] * 4,
        *[Target(read_zip, odd_byte, [PACKED_MOD.read_bytes()])] * 4,
        Target(read_line, in_a_file(odd_line), ["pearls.toml", "screen.toml"]),
        Target(read_toml, in_a_file(odd_value), ["pearls.toml", "screen.toml", "screen.toml", "mod.toml"]),
    ]


if __name__ == "__main__":
    fuzz(targets(), *sys.argv[1:])
