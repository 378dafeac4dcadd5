import pytest

from components.events import Activated, ChainCut
from systems.engine import activation
from tests.data.base.scenes import FULL_RUN, STRAIGHT, Scene, made

pytestmark = pytest.mark.release("1.0")


def firings(scene):
    """Who activated in the last command, by the drawing's cells."""
    left, top = scene.cell(0, 0)
    return [(event.at[0] - left, event.at[1] - top) for event in scene.of_type(Activated)]


def test_the_pulse_goes_in_reading_order():
    scene = Scene("""
        -      sprout sprout
        sprout -      sprout
    """)
    scene.pulse()
    assert firings(scene) == [(1, 0), (2, 0), (0, 1), (2, 1)]


def test_what_one_pulse_sets_off_is_resolved_first_in_first_out_before_the_next_slot():
    scene = Scene("""
        sprout understudy
        sprout -
    """)
    scene.pulse()
    assert firings(scene) == [(0, 0), (1, 0), (0, 1)]


def test_a_chain_spreads_breadth_first():
    scene = Scene("understudy sprout boiler+right sprout understudy").roll(*STRAIGHT).push()
    assert firings(scene) == [(2, 0), (1, 0), (3, 0), (0, 0), (4, 0)]


def test_an_item_destroyed_before_its_turn_is_skipped():
    assert Scene("sprout skull sprout").pulse() == made(points=5 + 2 * 5)


def test_an_item_moved_during_the_pass_pulses_once_from_where_it_stands():
    scene = Scene("piston+right cactus .")
    assert scene.pulse() == made(points=7 * 22, mult=0.5)


def test_an_item_destroyed_while_it_waits_in_the_queue_is_skipped():
    scene = Scene("skull+farsighted boiler+right sprout").roll(*STRAIGHT).push()
    assert (firings(scene), scene.state["points"]) == ([(1, 0), (0, 0)], 50 + 2 * 5)


def test_an_item_moved_while_it_waits_in_the_queue_acts_from_its_new_cell():
    scene = (
        Scene("""
        -                  piston+down
        boiler+right+regal cactus
        -                  .
    """)
        .roll(*STRAIGHT)
        .push()
    )
    assert firings(scene) == [(0, 1), (1, 0), (1, 2)]


def test_an_item_changed_while_it_waits_in_the_queue_is_skipped():
    scene = (
        Scene("""
        -            kaleidoscope+down
        boiler+regal sprout
    """)
        .roll(*STRAIGHT)
        .push()
    )
    assert firings(scene)[:2] == [(0, 1), (1, 0)]
    assert "base:sprout" not in [event.kind for event in scene.of_type(Activated)]


def test_a_flop_passes_over_the_players_things():
    scene = Scene("seed . 1:normal+marble 1 1 1 1 1").flop()
    assert (firings(scene), scene.count("sprout")) == ([], 0)


def test_a_void_die_neither_pulses_nor_counts():
    assert Scene("sunflower+right 6:normal+marble 2", modifiers=["no_6s"]).pulse() == made(points=2 * 11)


def test_two_items_that_set_each_other_off_stop_at_five_each():
    scene = Scene("sprout understudy understudy")
    assert scene.pulse() == made(points=5 + 2 * 5 * 40)


def test_counts_start_afresh_each_round():
    scene = Scene("gear gear")
    assert scene.pulse() == scene.pulse() == made(points=2 * (60 + 5 * 15))


def test_counts_start_afresh_in_the_shop():
    scene = Scene("receipt", target=1)
    for _ in range(6):
        scene.signal("bought")
    assert scene.growth(0, 0) == 5
    assert scene.shop().signal("bought").growth(0, 0) == 5 + 1


def test_a_once_item_fires_once_whatever_pulses_it():
    assert Scene("high_roller+blue+echoing 6:normal+spark_mark*6").pulse() == made(points=15)


def test_a_cell_sees_twenty_firings_at_most():
    scene = Scene("""
        gear       gear
        oil_can*20 -
    """)
    scene.pulse()
    assert (firings(scene).count((0, 0)), firings(scene).count((1, 0))) == (20, 20)


def test_a_die_and_its_augments_share_their_cells_limit():
    scene = Scene("echo_drum+tireless 6:normal+marble+shiny+charged 6", consumables=["jump_leads"] * 3)
    scene.throw()
    for _ in range(3):
        scene.do("use", consumable=0, at=(0, 0))
    assert scene.state["points"] == 9 * 28 + 7 * (20 + 25)


def test_a_runaway_command_is_cut_short_and_still_completes():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(activation, "EVENT_LIMIT", 10)
        scene = Scene("gear gear gear gear")
        scored = scene.play(*FULL_RUN)
    assert len(scene.of_type(ChainCut)) == 1
    assert 454 < scored < 454 + 4 * (60 + 5 * 15)
    assert scene.pulse() == made(points=4 * (60 + 5 * 15))


def test_the_last_guard_is_at_a_quarter_of_a_million_events():
    assert activation.EVENT_LIMIT == 250_000


def test_what_is_made_at_a_rounds_end_carries_into_the_next():
    scene = Scene("rat")
    assert [scene.pulse()[0] for _ in range(5)] == [20, 20, 20, 30, 0]


def test_a_score_beyond_any_float_stays_exact():
    scene = Scene(f"6 sprout*{10**400}", target=10**500)
    assert scene.play(6) == 5 + 6 + 5 * 10**400


@pytest.mark.parametrize("meddler", ["boiler", "parrot", "alarm_clock"])
def test_what_comes_once_a_level_cannot_be_farmed_each_round(meddler):
    scene = Scene(f"{meddler}+right money_tree")
    scene.pushed()
    assert scene.money == 0
