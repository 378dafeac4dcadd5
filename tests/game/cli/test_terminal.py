"""`tumbleplot play`, as a person types it."""

import json
import re

import pytest

from tests import pseudo_language
from tests.systems.modding import write_mod

TYPED_WORDS = re.compile(
    r"\b(travel|(re)?roll|sell|move|rotate|(un)?lock|keep|push|bank|bnak|continue|pick|skip|dare|buy|reserve"
    r"|refresh|upgrade|undo|merge|use|choose|Tumbleplot|collection( items)?)\b|--[a-z-]+ \w+|^[a-z]+(?=  )",
    re.MULTILINE,
)


def typed(cli, flags, *lines):
    stdin = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    status, out, err = cli(f"play --sandbox --seed test {flags}", stdin=stdin)
    assert (status, err) == (0, "")
    return " ".join(out.split())


def rig(*faces):
    return {"do": "rig", "faces": faces}


def test_a_classic_run_from_the_first_roll_to_defeat(cli):
    first = [rig(5, 5, 1, 1, 2), "r", "hint", rig(1, 1, 5, 1, 2), "keep 1 2", "b"]
    out = typed(
        cli, "--mode classic", "help", *first, "", "look", "hands", "c", rig(1, 2, 4, 5, 6), "R", "bank"
    )
    for said in (
        "Best: ",
        "Banked 90",
        "Level won, with 90 of 40",
        "Upgrade to rank 2",
        "Replaces a die",
        "lost at level 2, with 11 of 54",
    ):
        assert said in out


def test_a_journey_through_the_map_a_push_a_flop_and_the_shop(cli):
    setup = {"do": "setup", "target": 500, "money": 50, "level": 2}
    flop = ["move K7 J7", "look J7", rig(*[6] * 6), "r", rig(1, 1, 2, 3, 5, 6), "p", "b"]
    out = typed(
        cli, "", "1b", "", setup, *flop, rig(*[6] * 6), "r", "b", "c", "skip", "1", "upgrade J7", "map"
    )
    for said in (
        "Level 1, ",
        "Pushed 930",
        "banking now is a flop",
        "target is now 525",
        "Pick one",
        "now rank 2",
    ):
        assert said in out


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("bnak", '"bank"'),
        ("9", "choose from 1 to 6"),
        ("move 3 4", "is not a cell"),
        ("choose 1", "Type it like this"),
        ("keep 1 2 3 4 5 6", "Every die is locked"),
        ("{", "not JSON"),
    ],
)
def test_a_slip_is_explained(cli, line, said):
    assert said in typed(cli, "", "1", "r", line)


def plot(*things, target=10_000):
    """The things stand in a row, from A1."""
    cells = [{"at": [x, 0], "die" if kind == "normal" else "item": kind} for x, kind in enumerate(things)]
    return {"do": "setup", "plot": cells, "target": target}


def test_sparks_are_shown_before_a_bank_in_its_story_and_on_the_receipt(cli):
    out = typed(cli, "", plot("normal", "shamrock", "normal", target=30), rig(5, 5), "r", "b")
    for said in (
        "Shamrock Spark: +10 points.",
        "Pair 30 bank for 60, with $1 overkill",
        "die 1 will spark Shamrock B1 die 2 will spark Shamrock B1",
        "A1 sparks Shamrock at B1: +15 points C1 sparks Shamrock at B1: +15 points",
        "Hands +30 points Shamrock B1 2 sparks +30 points The round 60",
    ):
        assert said in out


def test_the_exact_rule_is_given_on_request(cli):
    setup = plot("normal", "skull")
    assert "KING 1" not in typed(cli, "", setup, "look", "look B1")
    assert "KING 1" in typed(cli, "", setup, "rule B1")


def test_a_bank_warns_of_what_it_destroys_and_gives_a_range_for_chance(cli):
    assert "A bank will destroy Sprout C1." in typed(cli, "", plot("normal", "skull", "sprout"), "r")
    bees = plot("normal", "beehive", "normal", "sprout", "sprout", "sprout")
    bees["plot"] += [{"at": [x, 1], "item": "sprout", "level": x + 2} for x in range(3)]
    assert re.search(r"bank for \d+ to \d+", typed(cli, "", bees, rig(5, 5), "r"))


def test_a_bank_counts_a_random_pick_that_is_sure_to_pay(cli, tmp_path):
    items = {
        "picky": 'trigger = "pulse"; shape = "all"; filter = { is = "item" }; '
        'body = [{ do = "activate", pick = "random" }]',
        "steady": 'trigger = "pulse"; body = [{ do = "points", amount = 500 }]',
    }
    setup = plot("normal", "t:steady", "t:steady", "t:picky")
    stdin = "\n".join([json.dumps(setup), json.dumps(rig(1)), "r", "b"])
    out = cli("play --sandbox --mod", write_mod(tmp_path, items), stdin=stdin).out
    assert re.findall(r"(?:bank for|Banked) (.+?)\s*$", out, re.MULTILINE) == ["1,506", "1,506 = (6 + 1,500)"]


def test_a_forecast_tries_a_change_without_making_it(cli):
    setup = plot("normal", "normal", "normal", "sprout", "shamrock")
    out = typed(cli, "", setup, "forecast move E1 B1", "forecast move A9 B1", "look E1")
    assert re.search(r"Your usual round: \d+ .* would be \d+ .*, a change of \+[1-9]", out)
    assert "E1 Shamrock" in out


def test_dice_are_forged_by_their_sides(cli):
    plot = [{"at": [0, 0], "die": "normal"}, {"at": [1, 0], "die": "storm_die"}]
    setup = {"do": "setup", "plot": plot, "consumables": ["chisel", "tweezers"]}
    out = typed(cli, "", setup, "use 1 A1 7 6", "use 1 A1 2 6", "use 1 A1 1 B1 6", rig(0, 1), "r", "plot")
    for said in (
        "That die has sides 1 to 6.",
        "Normal Die at A1 is forged: 1 6 3 4 5 6.",
        "Sides of die 1 (A1): blank 6 3 4 5 6",
        "Sides of die 2 (B1): blank 4 5 6 6 1",
        "Die 1 (blank)",
    ):
        assert said in out


def test_a_bank_that_stops_at_a_stages_end_says_so(cli):
    plot = [{"at": [5, 5], "die": "normal"}, {"at": [6, 5], "die": "normal"}]
    setup = {"do": "setup", "modifiers": ["sun_king"], "target": 60, "plot": plot}
    out = typed(cli, "", setup, rig(5, 5), "r", "b")
    for said in (
        "bank for 20, which ends the stage",
        "Banked 20 of (30)",
        "10 to spare",
        "Stage 2 of 3",
    ):
        assert said in out


def test_a_game_in_another_language_has_no_english_but_what_is_typed(cli, tmp_path):
    win = [rig(*[6] * 6), "r", "b", "c"]
    lines = ["1", "help", {"do": "setup", "target": 500, "money": 50, "level": 2}, rig(*[6] * 6), "r", "1"]
    lines += ["1", "hint", "9", "bnak", rig(1, 1, 2, 3, 5, 6), "p", "b", "look", "look J7", "hands", *win]
    lines += ["skip", "f", "upgrade J7", "map", {"do": "give", "kind": "gravedigger"}, "1", "c"]
    lines += ["collection", "collection items", "collection zzz", "marks", "achievements", "challenges"]
    lines += [{"do": "setup", "target": 10**7, "banks": 1}, "r", "b"]
    flags = f"play --sandbox --seed 7 --language {pseudo_language.CODE} --mod"
    stdin = "\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines)
    status, out, _ = cli(flags, pseudo_language.write_mod(tmp_path / "mod"), stdin=stdin)
    told = "\n".join(line for line in out.splitlines() if not line.startswith(">"))
    assert status == 0 and pseudo_language.stretched("The run is lost") in told
    assert pseudo_language.english_in(TYPED_WORDS.sub("", told)) == []


TIP = """
from game.api import *

class Tip(Command):
    verb = "{mod}:{verb}"
    {field}
    @classmethod
    def candidates(cls, world):
        return [cls(**dict.fromkeys(cls.model_fields, 0))]
    def apply(self, world):
        pay(world, {amount}, "{mod}")

def register(mod):
    mod.command(Tip)
"""


def tipping_mod(folder, mod, amount, verb="tip", field=""):
    (folder / mod).mkdir()
    (folder / mod / "mod.toml").write_text(f'id = "{mod}"\napi = 2')
    (folder / mod / "__init__.py").write_text(TIP.format(mod=mod, verb=verb, field=field, amount=amount))
    return f"--mod {folder / mod}"


@pytest.mark.parametrize("verb", ["tip", "roll"])
def test_a_mods_command_typed_in_full_is_that_mods(cli, tmp_path, verb):
    mods = f"{tipping_mod(tmp_path, 'cats', 11, verb)} {tipping_mod(tmp_path, 'dogs', 22, verb)}"
    out = typed(cli, f"--mode classic {mods}", f"dogs:{verb}")
    assert ("+$22" in out, "+$11" in out) == (True, False)


def test_a_mods_field_may_be_named_like_a_number_of_the_state(cli, tmp_path):
    mod = tipping_mod(tmp_path, "cats", "30 + self.pocket", field="pocket: int")
    assert "+$31" in typed(cli, f"--mode classic {mod}", "tip 2")
