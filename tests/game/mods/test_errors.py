"""Every fault in a mod gets its file, its line and a way out."""

import tomllib
from contextlib import suppress
from random import Random
from re import finditer

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.mods.documents import Document
from game.mods.loader import survey_mods
from game.mods.problems import Unreadable
from game.paths import DATA

ITEM = """[item.lucky_cat]
name = "Lucky Cat"
icon = "cat"
price = 6
rarity = "common"
traits = ["fiscal"]
shape = "king 1"
trigger = "pulse"
filter = { is = "die", faces = [6] }
body = [
    { do = "mult", amount = 0.5 },
    { do = "points", amount = 7, each = "target" },
]
"""
TYPOS = [
    ('"pulse"', '"puls"', '8: unknown trigger "puls"; did you mean "pulse"?'),
    ("price", "prise", '4: unknown key "prise"; did you mean "price"?'),
    ("6\n", '"6"\n', '4: "price" must be a whole number, without quotes'),
    ("6\n", "-6\n", '4: "price" must be greater than or equal to 0'),
    ('"common"', '"comon"', '5: unknown rarity "comon"; did you mean "common"?'),
    ('"fiscal"', '"fiscl"', '6: unknown trait "fiscl"; did you mean "fiscal"?'),
    ('"king 1"', '"kinng 1"', '7: unknown shape "kinng"; did you mean "king"?'),
    ("faces", "facs", '9: unknown filter key "facs"; did you mean "faces"?'),
    ('"points"', '"ponts"', '12: unknown effect "ponts"; did you mean "points"?'),
    ("amount = 7", "amout = 7", '12: unknown key "amout"; did you mean "amount"?'),
    ("amount = 7, ", "", '12: "body" needs "amount"'),
    ("0.5", "nan", '11: "amount" must be a number between 1e-99 and 1e999'),
    ('trigger = "pulse"', "", '1: item "lucky_cat" has a body but no trigger; add trigger = "pulse"'),
    ("[item.", "[iten.", '1: unknown type "iten"; did you mean "item"?'),
    ("[item.lucky_cat]", "[[item]]", "1: a definition starts with a line like [item.my_name]"),
    ('"cat"', '"unicron"', '3: unknown icon "unicron"; did you mean "unicorn"?'),
    ('"cat"', '"../cat.png"', '3: the path "../cat.png" leads outside the mod'),
    ('"cat"', '"/cat.png"', '3: the path "/cat.png" leads outside the mod'),
    ('"cat"', '"cta.png"', '3: unknown file "cta.png"; did you mean "cat.png"?'),
    ('"cat"', '"cat.png"', '3: "cat.png" is not a PNG picture'),
    ('"cat"', "“cat”", "3: this is not TOML (invalid value); text needs straight double quotes"),
    ("[6]", "[" * 5000, "9: it is nested more than 32 levels deep"),
    ("price", "a." * 100_000 + "a", "4: it is nested more than 32 levels deep"),
    ("price = 6", "price = " + "9" * 5000, " it holds a number that is too long"),
    ('"fiscal"', '"x",' * 3000, "1: it has more than 2,000 values"),
    ('"Lucky Cat"', '"' + "x" * 6_000_000 + '"', " it is larger than 5 MB; split it"),
]


def test_typos_are_all_reported_at_once_with_their_lines(workshop):
    files = {f"{n:02}.toml": ITEM.replace(old, new, 1) for n, (old, new, _) in enumerate(TYPOS)}
    files = {name: text.replace("lucky_cat", f"cat{name[:2]}") for name, text in files.items()}
    errors = workshop.errors({**files, "cat.png": "text"})
    wanted = [
        f"cats/{n:02}.toml:{said}".replace("lucky_cat", f"cat{n:02}") for n, (*_, said) in enumerate(TYPOS)
    ]
    assert [error[: len(start)] for error, start in zip(errors, wanted, strict=True)] == wanted


@pytest.mark.parametrize(
    ("files", "error"),
    [
        (
            {"mod.toml": 'id = "cats"\napi = 3'},
            "cats/mod.toml:2: it needs a newer game: this one has mod api 2",
        ),
        ({"mod.toml": 'id = "cats"'}, 'cats/mod.toml:1: the manifest needs "api"; add api = 2'),
        ({"mod.toml": 'id = "cats"\napi = 2\ndepend = []'}, 'unknown key "depend"; did you mean "depends"?'),
        ({"a.toml": ITEM, "b.toml": ITEM}, 'cats/b.toml:1: "lucky_cat" is defined at a.toml:1 too'),
        ({"a.toml": '[item."base:skull"]'}, 'to change it, write [patch."base:skull"]'),
        ({"a.toml": '[patch."base:skul"]'}, 'cats/a.toml:1: unknown id "base:skul"; did you mean "skull"?'),
        (
            {"a.toml": "[patch.skull]\n\nset.prise = 1"},
            'a.toml:3: unknown key "prise"; did you mean "price"?',
        ),
        ({"a.toml": '[patch.skull]\n\nset.trigger = "puls"'}, 'a.toml:3: unknown trigger "puls"'),
        ({"a.toml": '[patch.skull]\nset."body.7.do" = 1'}, 'a.toml:2: "body.7.do" leads nowhere'),
        (
            {"a.toml": '[look.x]\nevent = "banked"\nsound = "con"'},
            'unknown sound "con"; did you mean "coin"?',
        ),
        ({"a.toml": "".join(f"[item.i{n}]\n" for n in range(20_001))}, "more than 20,000 definitions"),
        ({"__init__.py": "x = 1"}, "cats/__init__.py: it needs a function: def register(mod)"),
        ({"__init__.py": "\ndef register(mod)"}, "cats/__init__.py:2: SyntaxError: expected ':'"),
        ({"__init__.py": "from . import a", "a.py": "\n\n1 / 0"}, "cats/a.py:3: ZeroDivisionError"),
        ({"__init__.py": "import sys\nsys.exit(3)"}, "cats/__init__.py:2: SystemExit: 3"),
    ],
)
def test_a_fault_switches_the_mod_off(workshop, files, error):
    assert error in workshop.errors(files)[0]
    assert workshop.mods["cats"].state == "broken"


def test_a_flood_of_errors_is_cut_short(workshop):
    errors = workshop.errors({"a.toml": "".join(f"[item.i{n}]\n" for n in range(1000))})
    assert (len(errors), errors[-1]) == (200 + 1, "cats: there are more; mend these first")


@pytest.mark.parametrize("member", ["../evil.toml", "/evil.toml", "C:\\evil.toml", "a\\..\\..\\evil.toml"])
def test_a_zip_with_a_path_that_leaves_it_is_refused(workshop, member):
    workshop.zip("cats.zip", {"mod.toml": 'id = "cats"\napi = 2', member: ""})
    workshop.load()
    assert "leads outside the mod" in workshop.mods["cats.zip"].errors[0]


def test_a_zip_that_is_damaged_or_swells_too_far_is_refused(workshop, monkeypatch):
    monkeypatch.setattr("game.mods.packages.LARGEST_UNZIPPED", 1 << 20)
    whole = workshop.zip("big.zip", {"mod.toml": "", "a.bin": bytes(1 << 21)})
    whole.with_name("cut.zip").write_bytes(whole.read_bytes()[:50])
    workshop.load()
    assert workshop.mods["big.zip"].errors == ("big.zip: it is larger than 1 MB unzipped",)
    assert "neither a folder nor a sound zip" in workshop.mods["cut.zip"].errors[0]


def test_a_link_out_of_a_folder_is_refused(workshop, tmp_path):
    (tmp_path / "outside.toml").write_text(ITEM)
    link = workshop.mod("cats") / "items.toml"
    with suppress(OSError):
        link.symlink_to(tmp_path / "outside.toml")
    if not link.is_symlink():
        pytest.skip("this system allows no links")
    workshop.load()
    assert "cats/items.toml: it is a link that leads outside the mod" in workshop.mods["cats"].errors[0]


def test_the_locator_follows_every_kind_of_table_and_string():
    text = '''a = """
[fake] # "
"""
[item."x.y"]  # [other]
when = 1979-05-27 07:32:00
[[item."x.y".body]]
n = 1.5
[[item."x.y".body]]
list = [ # one, two
  'a,]', [1.5, 2],
  { k.l = "\\"}" },
]
'''
    document, body = Document.parse("", text.encode()), ("item", "x.y", "body")
    paths = [
        ("item", "x.y"),
        (*body, 0, "n"),
        (*body, 1),
        (*body, 1, "list", 1, 1),
        (*body, 1, "list", 2, "k", "l"),
    ]
    assert [document.line_of(path) for path in paths] == [4, 7, 8, 10, 11]


@given(st.text("[]{}\"'=.,#\n\\ a1", max_size=40) | st.binary(max_size=40).map(lambda b: b.decode("latin-1")))
@settings(max_examples=200)
def test_any_text_is_read_or_refused(text):
    with suppress(Unreadable):
        document = Document.parse("x.toml", text.encode("latin-1"))
        assert 1 <= document.line_of(list(document.table)[:1]) <= document.text.count("\n") + 1


def _lines():
    files = sorted(file for file in DATA.rglob("*.toml") if file.name != "mod.toml")
    for block in (block for file in files for block in file.read_text("utf-8").split("\n\n")):
        with suppress(tomllib.TOMLDecodeError):
            if tomllib.loads(block):
                yield block


ODD = [
    "0",
    "-1",
    "1e400",
    "inf",
    "true",
    '""',
    '"x"',
    "[]",
    "[[]]",
    "{}",
    "[{}]",
    "{ do = 1 }",
    "1979-05-27",
    '"{"',
]


def test_damaged_definitions_are_loaded_or_refused_with_a_line(tmp_path):
    """Every value of the shipped content may be swapped for an odd one, in a definition or by a patch."""

    whim, blocks = Random(5), list(_lines())
    for batch in range(2):
        mod = tmp_path / str(batch)
        mod.mkdir()
        (mod / "mod.toml").write_text('id = "fuzz"\napi = 2\ndepends = ["enemies"]')
        for number, block in enumerate(whim.sample(blocks, 60)):
            spot = whim.choice(list(finditer(r'(?<== )("[^"]*"|[-\d.]+|\[[^][{}]*\]|\{[^{}]*\})', block)))
            (mod / f"{number}.toml").write_text(
                block[: spot.start()] + whim.choice(ODD) + block[spot.end() :], "utf-8"
            )
            key = whim.choice(
                ["body", "traits", "price", '"body.0"', '"body.0.do"', "filter", "changes", "also"]
            )
            step = f"{whim.choice(['set', 'append', 'remove'])}.{key} = {whim.choice(ODD)}"
            (mod / f"p{number}.toml").write_text(
                f"[patch.{whim.choice(['skull', 'seed', 'blue'])}]\n{step}" * (number < 8)
            )
        [status] = [status for status in survey_mods([mod]).mods if status.id == "fuzz"]
        assert status.problems
        assert all(problem.line or "there are more" in problem.message for problem in status.problems)
        assert not [error for error in status.errors if "Error" in error]
