"""Finding, ordering and patching mods."""

import struct
from pathlib import Path

import pytest

from game.mods.loader import ModError, load_mods
from game.testing import Table

MANIFEST = 'id = "cats"\nname = "Cats"\nversion = "1.0.0"\napi = 2\ndepends = ["base"]\noptional = ["burn"]\n'
LUCKY_CAT = """[item.lucky_cat]
name = "Lucky Cät"
icon = "cat"
price = 6
rarity = "common"
traits = ["fiscal"]
shape = "king 1"
trigger = "pulse"
filter = { is = "die", faces = [6] }
body = [{ do = "points", amount = 7, each = "target" }]
"""
JUNK = {
    "._items.toml": b"\0\5\x16\7",
    ".DS_Store": b"\0\0",
    "__MACOSX/items.toml": b"\0",
    "pyproject.toml": "[a]",
}
REGISTER = "def register(mod):\n    pass\n"


def png(side):
    return b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", side, side)


def test_a_ten_line_item_loads_and_scores(workshop):
    mod = workshop.mod("cats", {"mod.toml": MANIFEST, "items.toml": LUCKY_CAT})
    table = Table("normal cats:lucky_cat normal normal\nnormal", mods=[mod])
    table.play(6, 6, 6, 1)
    assert table.banked[0] == 2 * 7


@pytest.mark.parametrize("folder", ["cats-main", "download/cats-main", "a/b/c d é"])
def test_a_folder_may_have_any_name_be_nested_and_hold_junk(workshop, folder):
    workshop.mod("cats", {"deep/items.toml": LUCKY_CAT, **JUNK}, folder=folder)
    assert workshop.load()["cats:lucky_cat"].price == 6


@pytest.mark.parametrize("prefix", ["", "cats-main/", "a\\b\\"])
def test_a_zip_loads_with_its_icons_and_its_python(workshop, prefix):
    items = LUCKY_CAT.replace('"cat"', '"art/Cat.png"')
    files = {"mod.toml": MANIFEST, "items.toml": items, "art/cat.png": png(64), **JUNK}
    files |= {"__init__.py": "from .inner import register", "inner.py": REGISTER}
    workshop.zip("Cats 1.0.ZIP", {prefix + name: text for name, text in files.items()})
    assert Path(workshop.load(cats=True)["cats:lucky_cat"].icon).read_bytes() == png(64)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "cp1252"])
def test_files_load_however_they_were_saved(workshop, encoding):
    files = {"mod.toml": MANIFEST, "items.toml": LUCKY_CAT, "__init__.py": REGISTER}
    workshop.mod("cats", {name: text.replace("\n", "\r\n").encode(encoding) for name, text in files.items()})
    assert workshop.load(cats=True)["cats:lucky_cat"].name == "Lucky Cät"


def test_no_break_spaces_from_a_web_page_count_as_spaces_outside_text(workshop):
    workshop.mod("cats", {"items.toml": LUCKY_CAT.replace(" ", "\xa0")})
    cat = workshop.load()["cats:lucky_cat"]
    assert (cat.name, cat.shape.text) == ("Lucky\xa0Cät", "king 1")


def test_mods_load_after_what_they_use_and_then_by_id(workshop):
    workshop.mod("a", manifest='depends = ["d"]')
    workshop.mod("b", manifest='optional = ["e", "absent"]')
    workshop.mod("c", {"x.toml": '[item.x]\nname = "X"\nrequires = "f"'})
    for name in "def":
        workshop.mod(name)
    assert list(workshop.load().mods) == ["base", "d", "a", "e", "b", "f", "c"]


def test_mods_that_only_wish_for_each_other_both_load(workshop):
    workshop.mod("a", manifest='optional = ["b"]')
    workshop.mod("b", manifest='optional = ["a"]')
    assert list(workshop.load().mods) == ["base", "a", "b"]


def test_a_broken_mod_takes_down_only_those_that_need_it(workshop):
    workshop.mod("a", {"x.toml": '[item.x]\nname = 3\n[patch."base:skull"]\nset.price = 99'})
    workshop.mod("b", manifest='depends = ["a"]')
    workshop.mod("c", manifest='optional = ["a"]')
    workshop.mod("d", manifest='depends = ["bas"]')
    workshop.mod("e", manifest='depends = ["f"]')
    workshop.mod("f", manifest='depends = ["e"]')
    workshop.mod("g", manifest='depends = ["burn"]')
    content = workshop.load()
    assert (list(content.mods), content["base:skull"].price) == (["base", "c"], 2)
    assert [workshop.mods[name].errors[0] for name in "bdeg"] == [
        'b/mod.toml:3: it needs the mod "a", which is broken',
        'd/mod.toml:3: it needs the mod "bas", which is not installed; did you mean "base"?',
        'e/mod.toml:3: the mods depend on each other (e -> f -> e); make one "optional"',
        'g/mod.toml:3: it needs the mod "burn", which is switched off',
    ]


def test_python_stays_off_until_it_is_allowed_and_leaves_no_files(workshop, tmp_path):
    proof = tmp_path / "ran"
    mod = workshop.mod("cats", {"__init__.py": f"open({str(proof)!r}, 'w').close()\n{REGISTER}"}, "typo = 1")
    workshop.load()
    assert (workshop.mods["cats"].state, proof.exists()) == ("untrusted", False)
    (mod / "mod.toml").write_text(MANIFEST)
    assert "cats" in workshop.load(cats=True).mods
    assert proof.exists()
    assert sorted(path.name for path in mod.iterdir()) == ["__init__.py", "mod.toml"]


def test_a_mod_cannot_borrow_the_trust_given_to_a_shipped_id(workshop):
    workshop.mod("burn", {"__init__.py": "raise SystemExit('ran')"})
    workshop.load(without=(), burn=True)
    [shipped, impostor] = [mod for mod in workshop.statuses if mod.id == "burn"]
    assert (shipped.state, impostor.state) == ("on", "broken")
    assert "has the same id" in impostor.errors[0]


def test_a_switched_off_mod_conflicts_with_nothing(workshop):
    workshop.mod("a", {"x.toml": '[patch."base:skull"]\nset.price = 1'})
    workshop.mod("b", {"x.toml": '[patch."base:skull"]\nset.price = 2', "y.toml": "?"}, 'depends = ["z"]')
    assert workshop.load(b=False)["base:skull"].price == 1
    assert not any(mod.problems for mod in workshop.statuses)


def test_a_named_mod_replaces_its_installed_copy_and_must_load(workshop):
    workshop.mod("cats", manifest='version = "1"')
    named = workshop.mod("cats", manifest='version = "2"', folder="../work")
    assert workshop.load(named, cats=False).mods["cats"] == "2"
    (named / "x.toml").write_text("[item.x]")
    with pytest.raises(ModError, match=r'cats/x.toml:1: item "x" needs "name"'):
        load_mods([named])


@pytest.mark.parametrize(
    ("name", "message"), [("base", "cannot be left out"), ("brun", 'did you mean "burn"')]
)
def test_without_is_checked(name, message):
    with pytest.raises(ModError, match=message):
        load_mods(without=[name])


def test_patches_set_append_and_remove(workshop):
    patches = """
        [item.sprout]
        name = "A Sprout of My Own"
        [patch.skull]
        set = { "body.1.amount" = 9 }
        append = { traits = "fiscal", pools = ["classic"] }
        remove = { traits = ["base:deathly"] }
        [patch."base:seed"]
        remove = ["shape"]
        [patch."base:journey"]
        append.prices = { skull = 1 }
        remove.shelves = [{ name = "dice" }]
        [patch."absent:thing"]
        set.price = 1
    """
    workshop.mod("cats", {"x.toml": patches}, 'optional = ["absent"]')
    content = workshop.load()
    skull, seed, journey = content["base:skull"], content["base:seed"], content["base:journey"]
    assert (skull.body[1].amount.base, skull.traits, skull.pools) == (
        9,
        ("base:fiscal",),
        ("main", "classic"),
    )
    assert (seed.shape.text, seed.body[0].kind) == ("self", ("base:sprout",))
    assert journey.prices["base:skull"] == 1 and "base:even_steven" in journey.prices
    assert "dice" not in [shelf.name for shelf in journey.shelves]


def test_the_later_patch_wins_and_both_mods_are_warned(workshop):
    workshop.mod("a", {"x.toml": '[patch."base:skull"]\nset.price = 1\nappend.traits = ["fiscal"]'})
    workshop.mod("b", {"x.toml": '[patch."base:skull"]\nappend.traits = ["serpent"]\nset.price = 2'})
    skull = workshop.load()["base:skull"]
    assert (skull.price, skull.traits[-2:]) == (2, ("base:fiscal", "base:serpent"))
    warning = 'warning: a and b both patch "price" of base:skull; b wins'
    assert workshop.mods["a"].warnings + workshop.mods["b"].warnings == (
        f"a/x.toml:2: {warning}",
        f"b/x.toml:3: {warning}",
    )
