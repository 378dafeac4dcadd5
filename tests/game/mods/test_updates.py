"""A mod is updated under a saved run."""

import json

import pytest

from game.run import Run, RunOptions
from game.saves.errors import Mismatch
from game.saves.json_file import JsonFile
from game.saves.replays import replay_fault
from game.saves.run_format import RUN_FORMAT, to_document
from game.ui.library import Library

CODE = """
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from game.api import Phase

class Mood(Enum):
    CALM = 1
    CROSS = 2

@dataclass(frozen=True)
class Pond:
    depth: int = 0

@dataclass(frozen=True)
class Croaks:
    count: int = 0
    mood: Mood = Mood.CALM
    ponds: tuple[Pond, ...] = ()
    prey: str = ""

def begin(world):
    world.put(Croaks(7, Mood(2), (Pond(3),), "frogs:fly"))

def register(mod):
    mod.component(Croaks)
    mod.system(Phase.RUN_START, begin)
"""
ITEMS = '[item.frog]\nname = "Frog"\nprice = 4\n[item.fly]\nname = "Fly"\n'
AS_A_CONSUMABLE = '[consumable.frog]\nbody = { do = "money", amount = 1 }'


class Player:
    def __init__(self, workshop):
        self.workshop, self.file = workshop, JsonFile(workshop.home / "run.json", RUN_FORMAT)

    def install(self, version, old="", new="", folder=None, more=""):
        files = {"__init__.py": CODE.replace(old, new), "items.toml": ITEMS.replace(old, new)}
        return self.workshop.mod("frogs", files, f'version = "{version}"\n{more}', folder)

    def library(self, release=None):
        return Library(self.workshop.home, (), ("burn", "enemies"), {"frogs": True}, release)

    def save(self, release=None):
        run = Run.start(self.library(release).content, RunOptions(seed="pond", sandbox=True))
        run.apply(
            {"do": "setup", "plot": [{"at": [1, 1], "die": "normal"}, {"at": [2, 1], "item": "frogs:frog"}]}
        )
        self.file.write(to_document(run.capture()))

    def resume(self):
        return self.file.recover(self.library().open_run).value


@pytest.fixture
def player(workshop):
    player = Player(workshop)
    player.install("1.0")
    player.save()
    return player


def croaks(run):
    return json.loads(to_document(run.capture()))["snapshot"]["entities"][0][1]["frogs:croaks"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Croaks", "Ribbits", 'unknown component "frogs:croaks"'),
        ("count", "total", 'the field "count" is unknown'),
        ("depth", "width", 'in "ponds", the field "depth" is unknown'),
        ("count: int = 0", "age: int\n    count: int = 0", "'age'"),
        ("count: int", "count: str", 'in "count", 7 should be a valid string'),
        ("depth: int", "depth: bool", 'in "ponds", in "depth", 3 should be a valid boolean'),
        ("CROSS", "ANGRY", "in \"mood\", 'CROSS' should be 'CALM' or 'ANGRY'"),
        ("item.frog", "item.toad", '"frogs:frog", which the mod no longer defines'),
        ("item.fly", "item.gnat", '"frogs:fly", which the mod no longer defines'),
        ("[item.frog]", AS_A_CONSUMABLE, '"frogs:frog", whose type is now consumable'),
        ("price = 4", "price = ", "frogs/items.toml:3"),
    ],
)
def test_an_update_that_cannot_read_the_save_leaves_it_in_place(player, old, new, cause):
    before = player.file.path.read_bytes()
    for version, now in (("1.1", "now 1.1"), ("1.0", "still 1.0, but changed")):
        player.install(version, old, new)
        with pytest.raises(Mismatch) as refusal:
            player.resume()
        assert f'the mod "frogs" 1.0 ({now})' in str(refusal.value) and cause in str(refusal.value)
        assert player.file.path.read_bytes() == before


def test_the_run_resumes_when_the_old_version_is_back_beside_the_new(player):
    player.install("2.0", "count", "total")
    player.install("1.0", folder="old frogs")
    assert (player.library().content.mods["frogs"], croaks(player.resume())["count"]) == ("2.0", 7)


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("price = 4", "price = 5", {}),
        ('prey: str = ""', 'prey: str = ""\n    age: int = 5', {"age": 5}),
        ("count: int", "count: Fraction", {"count": "7"}),
    ],
)
def test_an_update_that_can_read_the_save_resumes_it(player, old, new, changed):
    player.install("1.1", old, new)
    saved = {"count": 7, "mood": "CROSS", "ponds": [{"depth": 3}], "prey": "frogs:fly"}
    assert croaks(player.resume()) == saved | changed


def test_a_players_mod_in_a_run_of_1_0_resumes_on_that_base(player):
    player.save(release="1.0")
    assert player.resume().content.mods == {"base": "1.0.0", "frogs": "1.0"}


def test_the_command_line_names_both_versions_even_if_the_named_mod_cannot_load(player, command):
    mod = player.install("2.0", "import Phase", "import Gone_for_good")
    status, _, error = command("replay", player.file.path, "--mod", mod)
    assert status == 2 and 'the mod "frogs" 1.0 (now 2.0)' in error


def test_a_version_that_is_absent_is_never_taken_for_damage(player):
    text = player.file.path.read_text().replace('"base":"2.0.0"', '"base":"1.5"')
    player.file.path.write_text(text)
    assert player.resume().content.mods["base"] == "2.0.0"
    player.file.path.write_text(text.replace('"wallet"', '"purse"'))
    with pytest.raises(Mismatch, match=r'the mod "base" 1\.5 \(now 2\.0\.0\)'):
        player.resume()


@pytest.mark.parametrize(
    ("old", "new", "renamed", "component", "changed"),
    [
        ("Croaks", "Ribbits", 'components = { croaks = "ribbits" }', "ribbits", {"count": 7}),
        ("count", "total", 'fields = { "croaks.count" = "total" }', "croaks", {"total": 7}),
        ("item.fly", "item.gnat", 'ids = { fly = "gnat" }', "croaks", {"prey": "frogs:gnat"}),
    ],
)
def test_a_save_follows_what_the_mod_says_that_it_renamed(player, old, new, renamed, component, changed):
    player.install("2.0", old, new, more=f"[renamed]\n{renamed}")
    saved = json.loads(to_document(player.resume().capture()))["snapshot"]["entities"][0][1]
    assert changed.items() <= saved[f"frogs:{component}"].items()


def test_a_renamed_item_keeps_its_place_and_its_replay(player):
    player.install("2.0", "item.frog", "item.toad", more='renamed.ids.frog = "toad"')
    run = player.resume()
    assert [item.kind for item in run.state().items] == ["frogs:toad"]
    assert replay_fault(run) is None


MIGRATIONS = """
def double(entity):
    if "frogs:croaks" in entity:
        entity["frogs:croaks"]["count"] *= 2

def add_one(entity):
    if "frogs:croaks" in entity:
        entity["frogs:croaks"]["count"] += 1

def fail(entity):
    entity["frogs:pond"]

def register(mod):
"""


@pytest.mark.parametrize(("before", "count"), [("1.0", 7 * 2), ("1.5", (7 + 1) * 2)])
def test_migrations_run_oldest_first_and_only_on_older_saves(player, before, count):
    calls = f'    mod.migration("2.0", double)\n    mod.migration("{before}", add_one)\n'
    player.install("2.0", "def register(mod):\n", MIGRATIONS + calls)
    player.file.write(to_document(player.resume().capture()))
    assert croaks(player.resume())["count"] == count


def test_a_migration_that_raises_leaves_the_save_in_place(player):
    before = player.file.path.read_bytes()
    player.install("2.0", "def register(mod):\n", MIGRATIONS + '    mod.migration("2.0", fail)\n')
    with pytest.raises(Mismatch, match="its migration failed with KeyError"):
        player.resume()
    assert player.file.path.read_bytes() == before


@pytest.mark.parametrize(
    ("renamed", "error"),
    [
        ('ids.newt = "frig"', 'did you mean "frogs:frog"'),
        ('ids.fly = "frog"', '"fly" is still in use'),
        ('fields."croaks.n" = "cont"', 'did you mean "frogs:croaks.count"'),
    ],
)
def test_a_slip_in_renamed_is_an_error_with_its_line(player, command, renamed, error):
    status, out, _ = command("mod", "check", player.install("2.0", more=f"[renamed]\n{renamed}"))
    assert status == 1 and "frogs/mod.toml:5" in out and error in out
