import time
from decimal import Decimal

import pytest

from game.commands import Draft, Use
from game.ui.dice.net import unfold
from game.ui.dice.solids import SOLIDS
from game.ui.kit import Rect
from game.ui.pieces import Piece
from game.ui.table.aim import CONFIRM
from game.ui.table.hands import example
from game.ui.table.tips import chances_of_faces
from game.ui.wording import how_bent
from systems.definitions.hands import HandDef
from systems.solver.bends import UNBENT, Bends
from tests.game.ui.table.helpers import go_shopping, roll, send, state, toasts

PLAIN = (1, 2, 3, 4, 5, 6)


def values(player):
    return [die.values for die in state(player).dice]


def tops(player):
    """Gives what is printed on top of each die in the tray, from the left."""
    tray = player.app.screen.play.tray
    poses = [tray.pose_of(die) for die in tray.order]
    return [pose.look.sides[SOLIDS[len(pose.look.sides)].top_side(pose.rotation) - 1] for pose in poses]


def use_on(player, cell):
    player.click(("pouch", 0))
    player.click(("cell", cell))


def test_the_tray_shows_blanks_eights_and_repeated_values(sit):
    player = sit(dice=("ghost_die", "octo_die", "tall_die", "seesaw_die"))
    roll(player, 0, 8, 7, 6)
    assert [side.value for side in tops(player)] == [0, 6, 7, 8]
    player.key("1")
    assert [die.locked for die in state(player).dice] == [True, False, False, False]
    player.picture()


def test_a_wild_side_stays_up_and_turns_to_any_value_in_play(sit):
    player = sit(dice=("harlequin_die", "octo_die"))
    roll(player, 1, 2)
    player.click(("turn", state(player).dice[0].id))
    player.key("8")
    player.wait(1)
    assert [(side.value, side.wild) for side in tops(player)] == [(2, False), (8, True)]


def test_a_forging_costs_nothing_until_it_is_confirmed(sit):
    player = sit(dice=("normal",), consumables=["chisel"])
    for last, after, left in (("Esc", PLAIN, 1), ("Enter", (1, 6, 3, 4, 5, 6), 0)):
        use_on(player, (5, 5))
        player.click(("side", 2))
        assert player.spot(("face", 2)).off and player.spot(CONFIRM).off and not player.ui.find(("face", 7))
        player.click(("face", 6))
        assert values(player) == [PLAIN]
        assert not player.ui.overflows
        player.key(last)
        player.finish_animation()
        assert (values(player), len(state(player).consumables)) == ([after], left)


def test_choosing_another_side_asks_for_the_value_again(sit):
    player = sit(dice=("normal",), consumables=["chisel"])
    use_on(player, (5, 5))
    player.key("2", "6")
    player.click(("side", 6))
    assert player.spot(CONFIRM).off
    player.key("1", "Enter")
    assert values(player) == [(1, 2, 3, 4, 5, 1)]


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_two_dice_swap_sides_with_no_mouse(sit, device):
    player = sit(dice=("normal", "octo_die"), consumables=["tweezers"])
    for spot in (("pouch", 0), ("cell", (5, 5)), ("side", 3), ("cell", (6, 5)), ("to_side", 8), CONFIRM):
        player.walk_to(spot, device)
        player.key("Enter") if device == "keys" else player.pad("a")
    assert values(player) == [(1, 2, 8, 4, 5, 6), (1, 2, 3, 4, 5, 6, 7, 3)]


def test_a_die_cannot_swap_with_itself(sit):
    player = sit(dice=("normal", "normal"), consumables=["tweezers"])
    use_on(player, (5, 5))
    player.click(("side", 1))
    player.click(("cell", (5, 5)))
    assert (toasts(player)[-1], values(player)) == ("Choose two different dice.", [PLAIN, PLAIN])


def test_a_mark_goes_on_one_of_several_sides_with_the_same_value(sit):
    player = sit(dice=("seesaw_die",), consumables=["star_stamp"])
    use_on(player, (5, 5))
    player.key("5", "Enter")
    assert state(player).dice[0].marks == (None, None, None, None, "base:star_mark", None)


@pytest.mark.parametrize(
    ("kind", "keys", "after"),
    [
        ("gem_saw", ["4"], [(*PLAIN, 4, 4), PLAIN]),
        ("crucible", [], [(6, 2, 3, 4, 5, 6)]),
    ],
)
def test_a_forging_with_no_side_to_choose_is_confirmed_too(sit, kind, keys, after):
    player = sit(dice=("normal", "normal"), consumables=[kind])
    roll(player, 3, 3)
    use_on(player, (5, 5))
    player.key(*keys)
    assert values(player) == [PLAIN, PLAIN]
    player.click(CONFIRM)
    player.wait(1)
    assert values(player) == after
    player.picture()


def test_the_bench_forecasts_each_choice(sit):
    player = sit(dice=("ghost_die",), consumables=["pip_punch"], settings={"forecasts": True})
    use_on(player, (5, 5))
    appraisal, deadline = player.app.screen.play.appraisal, time.monotonic() + 60
    while len(appraisal.forgings) < 6:
        assert time.monotonic() < deadline
        time.sleep(0.01)
        player.wait(0.1)
    assert appraisal.unforged.mean == 0
    assert appraisal.forgings[Draft(Use, 0, (5, 5), side=1)].high > 0


def test_a_second_enter_after_confirming_does_not_leave_the_shop(sit):
    player = sit(consumables=["rasp"], target=10)
    go_shopping(player)
    use_on(player, (5, 5))
    player.key("Enter")
    player.hasty = True
    player.key("Enter", "Enter")
    assert (state(player).phase, state(player).consumables) == ("shop", ())


def test_pointing_at_a_die_unfolds_it(sit):
    player = sit(dice=("octo_die",))
    assert player.spot(("cell", (5, 5))).tip().figure
    assert not player.spot(("cell", (5, 7))).tip().figure


@pytest.mark.parametrize("sides", [6, 8])
def test_sides_that_meet_in_the_net_meet_on_the_solid(sides):
    flaps, normals = unfold(sides, Rect(0, 0, 400, 300)), SOLIDS[sides].to_top[:, 2]
    hinges = [
        (a.side, b.side)
        for a in flaps
        for b in flaps[a.side :]
        if abs(complex(*a.middle) - complex(*b.middle)) < a.rect.h * (1.05 if sides == 6 else 0.8)
    ]
    assert len(hinges) == sides - 1
    assert [normals[a - 1] @ normals[b - 1] for a, b in hinges] == pytest.approx(
        [0 if sides == 6 else 1 / 3] * (sides - 1)
    )


@pytest.mark.parametrize(
    ("hand", "bends", "faces", "words"),
    [
        ("large_straight", UNBENT, [1, 2, 3, 4, 5], ""),
        (
            "large_straight",
            Bends(spared=1, gaps=1),
            [1, 2, 3, 5],
            "Now 4 dice are enough. It may skip a value.",
        ),
        ("all_even", UNBENT, [2, 2, 4, 4, 6], ""),
        ("all_even", Bends(all_even=True), [1, 2, 3, 4, 5], "Now all dice count as even."),
        ("pair", Bends(counts_as=(6, 2, 3, 4, 5, 6, 7, 8)), [5, 5], "1s count as 6s."),
    ],
)
def test_a_bent_hand_is_shown_as_it_is_now(library, hand, bends, faces, words):
    definition = library.content.get(f"base:{hand}", HandDef)
    assert (example(definition, bends), how_bent(definition, bends)) == (faces, words)


@pytest.mark.parametrize("tool", ["carbon_paper", "plaster_cast"])
def test_a_copying_tool_says_that_the_plot_is_full(sit, tool):
    player = sit(*({"at": [x, y], "item": "sprout"} for x in range(5, 10) for y in (6, 7)))
    send(player, do="give", kind=tool)
    assert player.spot(("pouch", 0)).off.endswith("would do nothing now: every slot is taken.")


def test_a_weighted_die_tells_the_chance_of_each_face():
    die = Piece("die", 1, "base:normal", (0, 0), values=(6, 2, 3, 4, 5, 6))
    weights = list(map(Decimal, (3, 1, 1, 1, 3, 3)))
    assert chances_of_faces(die, weights) == "Lands on 6: 50%  ·  5: 25%  ·  2, 3, 4: 8% each"
