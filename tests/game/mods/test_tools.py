"""`tumbleplot mod`, the generated pages, and the guide's examples."""

import json
import re
import runpy
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from game.paths import DATA
from game.testing import Refused, Table, content_with

DOCS = Path(__file__).parents[3] / "docs"


def run_tests_in(file):
    tests = [test for name, test in runpy.run_path(str(file)).items() if name.startswith("test_")]
    for test in tests:
        test()
    return len(tests)


def test_a_new_mod_checks_and_passes_its_own_test(command, tmp_path):
    folder = tmp_path / "2 Fat Cäts"
    assert json.loads(command("mod", "new", folder, "--json")[1])["id"] == "fat_cats"
    assert command("mod", "check", folder) == (0, "fat_cats: no errors in 1 definition.\n", "")
    assert run_tests_in(folder / "test_mod.py") == 1
    schema = json.loads((folder / "content.schema.json").read_text())
    assert Draft202012Validator(schema).is_valid(tomllib.loads((folder / "items.toml").read_text()))
    assert command("mod", "new", folder)[0] == command("mod", "new", tmp_path / "base")[0] == 2


def test_check_reports_the_manifest_and_the_content_together(workshop, command):
    mod = workshop.mod("cats", {"a.toml": "[item.a]\nname = 1\nprise = 2", "b.toml": "[item"}, "versoin = 1")
    status, out, _ = command("mod", "check", mod, "--json")
    places = [(problem["file"], problem["line"]) for problem in json.loads(out)["problems"]]
    assert (status, places) == (1, [("a.toml", 2), ("a.toml", 3), ("b.toml", 1), ("mod.toml", 3)])
    assert command("mod", "check", mod / "nowhere")[0] == 2


def test_check_plays_a_round_to_find_code_that_raises(workshop, command):
    code = "from game.api import Phase\ndef boom(world):\n    1 / 0\n"
    code += "def register(mod):\n    mod.system(Phase.BANK, boom, before='settle_score')"
    status, out, _ = command("mod", "check", workshop.mod("cats", {"__init__.py": code}))
    assert (status, out.startswith("cats/__init__.py:3: ZeroDivisionError"), out.count("\n")) == (1, True, 2)


def test_list_shows_every_state_and_other_commands_go_on_without_a_broken_mod(workshop, command):
    workshop.mod("typo", {"a.toml": "?"})
    workshop.mod("code", {"__init__.py": ""})
    states = {
        mod["id"]: mod["state"]
        for mod in json.loads(command("mod", "list", "--json", "--without", "burn")[1])
    }
    assert states == {"base": "on", "enemies": "on", "burn": "off", "typo": "broken", "code": "untrusted"}
    assert "typo/a.toml:1" in command("mod", "list")[1]
    status, _, error = command("score", "55512")
    assert (status, "typo/a.toml:1" in error) == (0, True)
    assert command("score", "55512", "--mod", workshop.home / "mods" / "typo")[0] == 2


@pytest.mark.parametrize(("tool", "file"), [("reference", "reference.md"), ("schema", "content.schema.json")])
def test_the_generated_pages_are_fresh(command, tool, file):
    fresh = command("mod", tool) == (0, (DOCS / file).read_text("utf-8"), "")
    assert fresh, f"run: tumbleplot mod {tool} > docs/{file}"


@pytest.fixture(scope="module")
def schema():
    return Draft202012Validator(json.loads((DOCS / "content.schema.json").read_text("utf-8")))


def test_the_schema_accepts_the_shipped_content(schema):
    for file in (file for file in DATA.rglob("*.toml") if file.name != "mod.toml"):
        assert [
            error.message for error in schema.iter_errors(tomllib.loads(file.read_text("utf-8")))
        ] == [], file


@pytest.mark.parametrize(
    "typo",
    [
        'trigger = "puls"',
        "prise = 1",
        'body = { do = "ponts" }',
        'body = { do = "destroy", pik = 1 }',
        "filter.facs = 1",
    ],
)
def test_the_schema_catches_typos(schema, typo):
    assert not schema.is_valid(tomllib.loads(f'[item.x]\nname = "X"\n{typo}'))


def write_guide(folder, last=None):
    blocks = re.findall(r"```(?:toml|python)\n(.*?)```", (DOCS / "modding.md").read_text("utf-8"), re.DOTALL)
    for block in blocks:
        if named := re.match(r"# cats/(\S+)\n", block):
            (folder / named[1]).write_text(block, "utf-8")
            if named[1] == last:
                break
    if (folder / "manners.py").exists():
        with (folder / "__init__.py").open("a", encoding="utf-8") as file:
            file.write("    from . import manners\n    manners.register(mod)\n")
    return folder


@pytest.fixture(scope="module")
def cats(tmp_path_factory):
    return write_guide(tmp_path_factory.mktemp("cats"))


def test_the_guide_loads_after_each_of_its_steps(workshop, tmp_path):
    for last in ("items.toml", "patches.toml", "kitten.toml"):
        workshop.load(write_guide(tmp_path, last), without=["enemies"])
        assert workshop.mods["cats"].problems == ()


def test_the_whole_guide_checks_and_passes_its_own_tests(cats, command):
    status, out, _ = command("mod", "check", cats)
    assert (status, "warning" in out) == (0, False)
    assert run_tests_in(cats / "test_cats.py") == 2


def test_the_guides_item_slot_and_die(cats):
    table = Table("cats:paw cats:tabby+cats:cushion normal cats:knitting", mods=[cats])
    table.play(4, 4)
    assert table.banked == (2 * 20 * 1.5 * 2, Fraction("0.4"), 1)
    assert table.slot(3, -1)["kind"] == "cats:cushion"


def test_the_guides_hand_boon_and_boss(cats):
    assert Table(dice=4, mods=[cats], modifiers=["cats:nine_lives"]).play(1, 1, 1, 6) == (60 + 9) * 3 * 2
    table = Table(dice=2, mods=[cats], modifiers=["cats:big_dog"], money=5)
    assert (table.roll(1, 1).reroll(4, 3).bank(), table.money) == (5 + 3, 5 - 1)
    assert content_with(cats)["cats:rooftops"].boon == "cats:nine_lives"


def test_the_guides_patch_recipe_and_effect(cats):
    table = Table("skull sprout - burn:torch cats:knitting - cats:kitten normal", mods=[cats]).roll(6)
    assert table.faces == [6 - 2]
    table.bank()
    assert (table.banked[0], table.at(4, 0)["kind"]) == (20 + 9, "burn:iron_bar")


def test_the_guides_interceptor_and_command(cats):
    table = Table("cats:sleepy_cat . normal", mods=[cats], money=5)
    with pytest.raises(Refused, match="asleep"):
        table.do("move", source=(0, 0), to=(1, 0))
    assert table.run.legal(["cats:wake"]) == [{"do": "cats:wake", "at": list(table.cell(0, 0))}]
    table.do("cats:wake", at=(0, 0))
    assert (table.play(5), table.money) == ((5 + 5) * 1.5, 5 - 2)


def test_the_catalog_lists_one_mod_alone(cats, command):
    listed = json.loads(command("catalog", "die", "--mod", cats, "--from", "cats", "--json")[1])
    assert [entry["id"] for entry in listed] == ["cats:paw"]
    assert command("catalog", "--from", "cats")[0] == 2
