from hypothesis import given
from hypothesis import strategies as st

from components import events as ev
from components.glass import Shattered
from components.hands import Hand
from game.ui.table.show.pacing import GuardEntered, plan

THING = 1, "base:sprout", (0, 0)
ACTIVATED = ev.Activated(*THING, "pulse", None)
TARGETED = ev.Targeted(())
GAINED = ev.Gained("points", 5, 5, "base:sprout")
HANDS = ev.HandsPlayed((Hand("base:single", (1,), (1,), 5, 1, 1, 6),) * 2)
BANKED = ev.Banked(0, 12, 0, 0, 1, 12, 12)


def kinds(events):
    return [beat.event.type for beat in plan(events)]


def test_activations_that_change_nothing_are_left_out():
    nothing = ev.Gained("xmult", 1, 1, "base:sprout")
    events = [HANDS, ACTIVATED, TARGETED, nothing, ACTIVATED, TARGETED, GAINED, ACTIVATED, BANKED]
    assert kinds(events) == ["hand", "hand", "activated", "targeted", "gained", "banked", "scored"]


def test_what_the_player_does_by_hand_keeps_nobody_waiting():
    events = [
        ev.LockChanged(*THING, True),
        ev.Moved(*THING, (1, 0)),
        ev.Created(*THING, 1),
        ev.Sold(*THING, 1),
        GAINED,
    ]
    assert [beat.seconds for beat in plan(events)] == [0] * 5


def test_a_chain_quickens():
    gains = [beat.seconds for beat in plan([ACTIVATED, GAINED] * 12) if beat.event is GAINED]
    assert gains == sorted(gains, reverse=True)
    assert gains[-1] < 0.6 * gains[0]


@given(st.integers(0, 3000), st.integers(0, 30))
def test_no_bank_takes_six_seconds(steps, shatters):
    events = [HANDS, *[ACTIVATED, GAINED] * steps, *[Shattered(*THING)] * shatters, BANKED]
    beats = plan(events)
    assert sum(beat.seconds for beat in beats) < 6
    assert sum(beat.event is GAINED for beat in beats) == steps


def test_several_guards_make_one_entrance():
    guards = [ev.ModifierApplied("base:miser", source) for source in ("world", "boss", "miniboss")]
    entrances = [beat.event for beat in plan([*guards, ev.LevelStarted(5, 100)]) if beat.seconds]
    assert entrances == [GuardEntered("base:miser", "boss")]
