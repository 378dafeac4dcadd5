"""Calls, income, what neighbours gave, rules in force, and effects on the shop and the prizes."""

import pytest

from components.plot import Called
from game.mods.dead_parts import dead_parts
from game.mods.idle_parts import idle_parts
from game.testing import Table, content_with
from game.view.explain import explain
from tests.systems.modding import write_mod

PULSE, PAIR = 'trigger = "pulse"', " normal normal"
CURSED = '{ filter = { is = "modifier", kinds = "curse" } }'
WISH = """
from dataclasses import dataclass

@dataclass(frozen=True)
class Wish:
    hand: str = "base:full_house"

def register(mod):
    mod.component(Wish, "It wants a {hand}.")
"""
ITEMS = {
    "genie": 'components = "wish"',
    "ten": f'{PULSE}; body = {{ do = "points", amount = 10 }}',
    "best": f'{PULSE}; shape = "wings 2"; body = {{ do = "points", amount = 1, each = "best_points" }}',
    "sum": f'{PULSE}; shape = "wings 2"; body = {{ do = "points", amount = 1, each = "their_points" }}',
    "idol": f'text = "It wants a {{called}}."; {PULSE}; shape = "all"; filter = {{ called = true }}; '
    'body = { do = "points", amount = 7, each = "target" }; '
    'also = { trigger = "round_start", body = { do = "call", what = "face" } }',
    "list": 'trigger = "hand"; when = "called_hands"; body = { do = "money", amount = 4 }; '
    'also = { trigger = "round_start", body = { do = "call", what = "hand" } }',
    "vane": 'trigger = "roll"; body = { do = "rotate", turns = "random" }',
    "slime": 'changes = { figure = "income", set = 0 }',
    "broker": 'changes = { figure = "income", times = 2 }',
    "courier": 'trigger = "bought"; body = { do = "restock" }',
    "sweeper": 'trigger = "use"; body = { do = "restock", afresh = true }',
    "card": 'trigger = "use"; body = { do = "reroll_offer", rarity = "higher" }',
    "lost": f'{PULSE}; body = {{ do = "restock" }}',
    "till": 'trigger = "spent"; body = { do = "grow" }',
    "menu": 'changes = { figure = "extra_prizes", add = 1 }',
    "witch": 'trigger = "round_end"; body = { do = "modifier", kind = "curse", scope = "run" }',
    "heir": f'{PULSE}; when = {CURSED}; body = {{ do = "points", amount = 3 }}',
    "blind": 'needs = { filter = { kinds = "curse" } }',
    "eater": f'{PULSE}; shape = "rook 1"; when = {{ filter = {{ kinds = "heir" }} }}; '
    'body = { do = "become", on = "self", kind = "heir" }',
}


@pytest.fixture(scope="module")
def mod(tmp_path_factory):
    folder = write_mod(tmp_path_factory.mktemp("calls"), ITEMS)
    (folder / "rules.toml").write_text('[modifier.curse]\nname = "Curse"')
    (folder / "__init__.py").write_text(WISH)
    return folder


@pytest.fixture
def table(mod):
    return lambda plot, **setup: Table(plot, mods=mod, **setup)


def points(scene, *faces):
    scene.play(*faces)
    return scene.banked.points


def shop_of(scene):
    return [offer["kind"] for offer in scene.state["shop"]]


@pytest.mark.parametrize(("kind", "given"), [("best", 20), ("sum", 30)])
def test_what_neighbours_gave_is_counted_afresh_each_round(table, kind, given):
    scene = table(f"t:ten t:ten*2 t:{kind}{PAIR}")
    assert [points(scene, 1, 2), points(scene, 1, 2)] == [30 + given] * 2


def test_a_called_face_is_shown_and_picks_out_dice(table):
    scene, seen = table(f"t:idol{PAIR}"), set()
    for _ in range(6):
        face = scene.world.of(scene.entity(0, 0), Called).face
        assert explain(scene.world, scene.entity(0, 0)).text == f"It wants a {face}."
        assert scene.describe(0, 0).endswith(f"Called: {face}.")
        assert points(scene, face, face % 6 + 1) == 7
        seen.add(face)
    assert len(seen) > 1


def test_only_a_hand_that_the_dice_can_make_is_called(table):
    scene = table(f"t:list{PAIR}", money=0)
    assert scene.describe(0, 0).endswith("Called: Pair.")
    scene.play(1, 2)
    scene.play(2, 2)
    assert scene.money == 4


def test_a_random_rotation_reaches_every_facing(table):
    scene, facings = table(f"t:vane{PAIR}", banks=30), set()
    for _ in range(20):
        scene.play(1, 2)
        facings.add(scene.at(0, 0)["facing"])
    assert len(facings) == 4


def test_income_changes_what_is_gained_and_the_lines_of_the_tally(table):
    plain, none, twice = (table(f"t:{kind}{PAIR}", money=0).win() for kind in ("ten", "slime", "broker"))
    assert (none.money, none.state["tally"]) == (0, [])
    assert twice.money == 2 * plain.money == sum(line["amount"] for line in twice.state["tally"]) > 0


def test_spending_is_heard_and_income_leaves_it_alone(table):
    scene = table(f"t:till t:broker . .{PAIR}")
    scene.shop(50)
    price = scene.state["shop"][0]["price"]
    scene.do("buy", offer=0)
    assert scene.money == 50 - price
    scene.do("refresh")
    scene.do("upgrade", at=(1, 0))
    assert scene.describe(0, 0).endswith("Growth: 3.")


def test_restocking_fills_the_gap_and_keeps_the_rest(table):
    scene = table(f"t:courier .{PAIR}")
    scene.shop(50)
    before = shop_of(scene)
    scene.do("buy", offer=0)
    assert len(shop_of(scene)) == len(before)
    assert set(before[1:]) < set(shop_of(scene))


def test_restocking_afresh_keeps_what_is_reserved(table):
    scene = table(f"t:sweeper{PAIR}")
    scene.shop()
    before = shop_of(scene)
    scene.do("reserve", offer=0)
    scene.do("use_item", item=0)
    assert shop_of(scene)[0] == before[0]
    assert shop_of(scene) != before


def test_one_offer_becomes_a_step_rarer(table):
    scene, order = table(f"t:card{PAIR}"), ["common", "uncommon", "rare", "legendary"]
    scene.shop()
    before = shop_of(scene)
    scene.do("use_item", item=0)
    [changed] = [pair for pair in zip(before, shop_of(scene), strict=True) if pair[0] != pair[1]]
    was, now = (order.index(scene.world.content[kind].rarity) for kind in changed)
    assert now == was + 1


@pytest.mark.parametrize(("kind", "count"), [("ten", 3), ("menu", 4)])
def test_extra_prizes_widen_the_pick(table, kind, count):
    scene = table(f"t:{kind}{PAIR}", level=2).win()
    scene.do("continue")
    assert len(scene.state["options"]) == count


def test_a_filter_finds_a_modifier_in_force(table):
    scene = table(f"t:witch t:heir{PAIR}")
    assert [points(scene, 1, 2), points(scene, 1, 2)] == [0, 3]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("genie", "It wants a Full House."),
        ("witch", "Round end: brings Curse for good."),
        ("eater", "Pulse, with an Heir item in ROOK 1: becomes an Heir."),
    ],
)
def test_wording(mod, kind, text):
    assert content_with(mod).describe(f"t:{kind}") == text


@pytest.mark.parametrize("kind", ["idol", "vane", "courier", "card", "witch", "heir", "lost", "blind"])
def test_the_check_warns_only_of_what_cannot_act(mod, kind):
    content = content_with(mod)
    faults = [*dead_parts(content, f"t:{kind}"), *idle_parts(content, f"t:{kind}")]
    assert bool(faults) == (kind in ("lost", "blind"))
